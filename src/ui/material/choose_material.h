// Choices that bring along the maps which lie beside the selected layer's sheet.
#pragma once

#include "ui/state/editor.h"

namespace zoetrope {

// `name` is as in Instance::templateName.
void chooseTemplate(Editor& editor, const std::string& name);
void chooseFrameBlend(Editor& editor, FrameBlend blend);

}  // namespace zoetrope
