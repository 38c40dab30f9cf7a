// Separates art from what it stands on, so that every kind of background looks like transparency.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/color.h"

namespace zoetrope {

constexpr int kNoiseLevels = 8;

// The largest difference in any channel.
[[nodiscard]] inline int colorDistance(Rgba a, Rgba b) {
    return std::max(std::max(std::abs(a.r - b.r), std::abs(a.g - b.g)),
                    std::max(std::abs(a.b - b.b), std::abs(a.a - b.a)));
}

// The pixel premultiplied, and faded out as it nears the background: a glow on black thins out as
// it would in alpha, and the noise of a JPEG counts for nothing.
[[nodiscard]] inline Rgba toInk(Rgba pixel, std::optional<Rgba> background) {
    int alpha = pixel.a < kNoiseLevels ? 0 : pixel.a;
    if (background) {
        alpha = std::clamp(4 * (colorDistance(pixel, *background) - kNoiseLevels), 0, alpha);
    }
    const auto scale = [alpha](int channel) { return std::uint8_t(channel * (alpha + 1) >> 8); };
    return {scale(pixel.r), scale(pixel.g), scale(pixel.b), std::uint8_t(alpha)};
}

}  // namespace zoetrope
