// Changes an image's size.
#pragma once

#include "core/image.h"

namespace zoetrope {

// Each new pixel is the average of the area that it covers in `from`, which lies inside `image`.
// Colour is weighed by alpha, unless it is `premultiplied` already, so edges get no fringe.
[[nodiscard]] Image resample(const Image& image, const RectPx& from, glm::ivec2 sizePx,
                             bool premultiplied = false);

}  // namespace zoetrope
