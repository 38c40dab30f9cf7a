// Judges what happens at the edges of a frame.
#pragma once

#include <optional>

#include "core/image.h"

namespace zoetrope {

// Whether a figure runs on over a side of the cell. Frames that only touch, fill their cells or
// have their edges extruded into the spacing do not count.
[[nodiscard]] bool artCrossesBorder(const Image& page, const RectPx& cell, bool spaced,
                                    std::optional<Rgba> background);

// Whether the step from the last line round to the first is harsher than any inside the picture.
[[nodiscard]] bool showsSeam(const Image& picture, int axis);

}  // namespace zoetrope
