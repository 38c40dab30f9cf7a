// The polygon that a packer draws round a frame, so that it can fit others into its corners.
#pragma once

#include <array>
#include <vector>

#include "core/image.h"

namespace zoetrope {

using Triangle = std::array<glm::vec2, 3>;  // In pixels of the page.
using Outline = std::vector<Triangle>;

// The pixels of `rect` whose centres lie in the outline, as a GPU would draw it; the rest is clear.
[[nodiscard]] Image cropToOutline(const Image& page, const RectPx& rect, const Outline& outline);

}  // namespace zoetrope
