<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-zoetrope">
    <comment>Zoetrope document</comment>
    <sub-class-of type="application/json"/>
    <icon name="zoetrope"/>
    <glob pattern="*.zoetrope"/>
  </mime-type>
</mime-info>
