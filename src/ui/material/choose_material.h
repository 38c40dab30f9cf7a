// Changes of the selected layer's material. A choice brings along the maps beside its sheet.
#pragma once

#include "editor/editor.h"

namespace zoetrope {

// `name` is as in Instance::templateName.
void chooseTemplate(Editor& editor, const std::string& name);
// Writes a template's text to `path`, which then takes its place in the document.
void saveTemplate(Editor& editor, const std::string& name, const std::string& source,
                  const Path& path);
void chooseFrameBlend(Editor& editor, FrameBlend blend);

}  // namespace zoetrope
