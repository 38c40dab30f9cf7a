// Spots the layers that filtering cannot change, so that they read one texel a pixel and not four.
#pragma once

#include "document/scene.h"

namespace zoetrope {

// Draws the same picture at the scene's output size, though not at any other.
[[nodiscard]] Scene withoutNeedlessFiltering(Scene scene);

}  // namespace zoetrope
