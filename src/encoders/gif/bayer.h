// The order in which a dither switches pixels on. It is fixed to the canvas, so whatever stands
// still is dithered alike in every frame.
#pragma once

#include <array>
#include <cstdint>

namespace zoetrope::gif {

constexpr int kBayerSidePx = 8;
constexpr int kBayerRanks = kBayerSidePx * kBayerSidePx;

// Ranks from 0 to 63, by row and column. A quarter of each gives the matrix of 4x4.
constexpr auto kBayer = [] {
    std::array<std::array<std::uint8_t, kBayerSidePx>, kBayerSidePx> ranks{};
    for (int y = 0; y < kBayerSidePx; ++y) {
        for (int x = 0; x < kBayerSidePx; ++x) {
            for (int bit = 0; bit < 3; ++bit)
                ranks[y][x] = ranks[y][x] << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
        }
    }
    return ranks;
}();

}  // namespace zoetrope::gif
