// A GIF's colours, and the search for the nearest of them.
#pragma once

#include <cstdint>
#include <vector>

#include "core/color.h"

namespace zoetrope::gif {

constexpr int kMaxColors = 255;
constexpr std::uint8_t kClear = 0;  // The one index that is not a colour.

// Opaque colours, the first of which has index 1.
using Palette = std::vector<Rgba>;

// A GIF's pixel is either solid or clear.
[[nodiscard]] constexpr bool isSolid(Rgba pixel) {
    return pixel.a >= 128;
}

[[nodiscard]] constexpr std::uint32_t packRgb(Rgba color) {
    return color.r | color.g << 8 | color.b << 16;
}

class NearestColor {
public:
    explicit NearestColor(Palette palette);
    // A position in the palette. The closer `guess` is, the sooner it is found; the answer is the
    // same for any guess.
    [[nodiscard]] int find(Rgba color, int guess) const;

private:
    Palette palette_;
    // For each colour, all the colours from near to far, as squared distance · 256 + position.
    std::vector<std::uint32_t> neighbours_;
};

}  // namespace zoetrope::gif
