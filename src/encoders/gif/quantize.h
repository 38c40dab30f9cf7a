// Chooses the palette that stands in best for many colours.
#pragma once

#include "encoders/gif/histogram.h"
#include "encoders/gif/palette.h"

namespace zoetrope::gif {

// Aims at the least squared error. Has at least one colour.
[[nodiscard]] Palette quantize(std::vector<CountedColor> colors);

}  // namespace zoetrope::gif
