// A layer's frames made ready for the hardware's own filter: upright, tinted, premultiplied, at one
// mip level, each with a border, and cut to what is visible. A scatter of plain sprites draws from
// this with one texture read a pixel and no pixel spent on empty space, and gives the same picture.
#pragma once

#include "render/textures.h"

namespace zoetrope {

// The mip level to draw from at this zoom; none where the picture needs the general shader.
[[nodiscard]] std::optional<int> directLevel(const SceneLayer& layer, const DrawPlan& plan,
                                             glm::dvec2 zoom);

// None where the frames do not fit one texture.
[[nodiscard]] std::optional<DrawTextures> makeDirectSheet(const SceneLayer& layer,
                                                          const DrawPlan& plan, int level,
                                                          int maxSidePx);

}  // namespace zoetrope
