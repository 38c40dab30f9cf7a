#include "sheet/background.h"

#include <algorithm>
#include <array>
#include <vector>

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

// Boyer and Moore's vote: the colour of more than half the samples, if there is one.
Rgba electColor(const std::vector<Corner>& corners) {
    Rgba leader{};
    int lead = 0;
    for (const Corner& corner : corners) {
        for (const Rgba pixel : corner) {
            if (lead == 0) leader = pixel;
            lead += pixel == leader ? 1 : -1;
        }
    }
    return leader;
}

}  // namespace

std::optional<Rgba> findBackground(const Image& image, const Grid& grid) {
    const auto [corners, inside] = sampleCells(image, grid);
    const Rgba color = electColor(corners);
    // A colour that is only on the rims, or rims transparency, is an outline.
    if (color.a != 255 || 20 * size_t(std::ranges::count(inside, color)) < inside.size() ||
        std::ranges::count(inside, 0, &Rgba::a) > 0) {
        return {};
    }

    size_t samples = 0;
    size_t cornersReached = 0;
    for (const Corner& corner : corners) {
        const auto count = std::ranges::count(corner, color);
        samples += count;
        cornersReached += count > 0 ? 1 : 0;
    }
    const bool surrounds = 2 * samples > corners.size() * kSamplesPerCorner &&
                           5 * cornersReached >= 4 * corners.size();
    const auto isArt = [color](Rgba pixel) { return pixel != color && pixel.a != 0; };
    if (!surrounds || std::ranges::none_of(image.pixels(), isArt)) return {};
    return color;
}

}  // namespace zoetrope
