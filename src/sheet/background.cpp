#include "sheet/background.h"

#include <algorithm>
#include <array>
#include <vector>

#include "sheet/ink.h"

namespace zoetrope {
namespace {

constexpr int kMaxCellsPerAxis = 8;
constexpr int kSamplesPerCorner = 32;
constexpr int kInsidePerAxis = 12;

// Samples along the two half sides that meet at one corner of a cell.
using Corner = std::array<Rgba, kSamplesPerCorner>;

Corner sampleCorner(const Image& image, const RectPx& cell, glm::ivec2 side) {
    const glm::ivec2 tip = cell.origin + side * (cell.size - 1);
    Corner corner{};
    for (int i = 0; i < kSamplesPerCorner; ++i) {
        const int axis = i % 2;
        glm::ivec2 at = tip;
        at[axis] += (side[axis] != 0 ? -1 : 1) * (cell.size[axis] * i / (2 * kSamplesPerCorner));
        corner[i] = image.at(at.x, at.y);
    }
    return corner;
}

struct Samples {
    std::vector<Corner> corners;
    std::vector<Rgba> inside;
};

Samples sampleCells(const Image& image, const Grid& grid) {
    const int columns = std::min(grid.count.x, kMaxCellsPerAxis);
    const int rows = std::min(grid.count.y, kMaxCellsPerAxis);
    Samples samples;
    for (int i = 0; i < columns * rows; ++i) {
        const glm::ivec2 cell = glm::ivec2(i % columns, i / columns) * grid.count;
        const RectPx rect = grid.cellRect(cell / glm::ivec2(columns, rows));
        for (int side = 0; side < 4; ++side) {
            samples.corners.push_back(sampleCorner(image, rect, {side % 2, side / 2}));
        }
        for (int j = 0; j < kInsidePerAxis * kInsidePerAxis; ++j) {
            const glm::ivec2 step = glm::ivec2(j % kInsidePerAxis, j / kInsidePerAxis) + 1;
            const glm::ivec2 at = rect.origin + rect.size * step / (kInsidePerAxis + 1);
            samples.inside.push_back(image.at(at.x, at.y));
        }
    }
    return samples;
}

// Channel by channel, so that it is the colour of any majority even under a JPEG's noise.
Rgba medianColor(const std::vector<Corner>& corners) {
    Rgba median{};
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        std::vector<std::uint8_t> levels;
        for (const Corner& corner : corners) {
            for (const Rgba pixel : corner) levels.push_back(pixel.*channel);
        }
        const auto middle = levels.begin() + std::ssize(levels) / 2;
        std::ranges::nth_element(levels, middle);
        median.*channel = *middle;
    }
    return median;
}

}  // namespace

std::optional<Rgba> findBackground(const Image& image, const Grid& grid) {
    const auto [corners, inside] = sampleCells(image, grid);
    const Rgba color = medianColor(corners);
    const auto isGround = [color](Rgba pixel) {
        return colorDistance(pixel, color) <= kNoiseLevels;
    };
    // A colour that is only on the rims, or rims transparency, is an outline.
    if (color.a != 255 || 20 * size_t(std::ranges::count_if(inside, isGround)) < inside.size() ||
        std::ranges::count(inside, 0, &Rgba::a) > 0) {
        return {};
    }

    size_t samples = 0;
    size_t cornersReached = 0;
    for (const Corner& corner : corners) {
        const auto count = std::ranges::count_if(corner, isGround);
        samples += count;
        cornersReached += count > 0 ? 1 : 0;
    }
    const bool surrounds = 2 * samples > corners.size() * kSamplesPerCorner &&
                           5 * cornersReached >= 4 * corners.size();
    const auto isArt = [color](Rgba pixel) { return toInk(pixel, color).a == 255; };
    if (!surrounds || std::ranges::none_of(image.pixels(), isArt)) return {};
    return color;
}

}  // namespace zoetrope
