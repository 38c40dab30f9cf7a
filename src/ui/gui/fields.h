// The boxes that rows are typed in, for the widgets of this folder.
#pragma once

#include <glm/vec4.hpp>

namespace zoetrope {

// Dragging it changes the value at once, by `step` a pixel; a click starts typing.
bool numberBox(double& value, double least, double most, int decimals, const char* unit,
               float step);
bool hexField(glm::vec4& color);

}  // namespace zoetrope
