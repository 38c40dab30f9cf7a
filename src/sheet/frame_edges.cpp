#include "sheet/frame_edges.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sheet/ink.h"

namespace zoetrope {
namespace {

// The pixels round one side of a cell.
struct Side {
    const Image& page;
    std::optional<Rgba> background;
    glm::ivec2 cornerPx;  // The first pixel of the cell's outermost line.
    glm::ivec2 along;
    glm::ivec2 outward;
    int lengthPx;
    int cellDepthPx;

    // Depth 0 is the cell's outermost line, and 1 the first beyond it.
    [[nodiscard]] Rgba ink(int position, int depth) const {
        const glm::ivec2 at = cornerPx + along * position + outward * depth;
        return page.bounds().contains(at) ? toInk(page.at(at.x, at.y), background) : Rgba{};
    }
    [[nodiscard]] bool isArt(int position, int depth) const { return ink(position, depth).a >= 64; }
    [[nodiscard]] int countArt(int depth) const {
        int count = 0;
        for (int position = 0; position < lengthPx; ++position) count += isArt(position, depth);
        return count;
    }
    [[nodiscard]] bool spansCell(int position, int firstDepth, int direction) const {
        for (int i = 0; i < cellDepthPx; ++i) {
            if (!isArt(position, firstDepth + i * direction)) return false;
        }
        return true;
    }
};

bool isCrossed(const Side& side, bool spaced) {
    constexpr int kSimilarColor = 48;
    int carriedOn = 0;
    bool extruded = spaced;
    for (int position = 0; position < side.lengthPx; ++position) {
        const int change = colorDistance(side.ink(position, 0), side.ink(position, 1));
        extruded = extruded && change == 0;
        if (!side.isArt(position, 0) || !side.isArt(position, 1)) continue;
        // Art from edge to edge is drawn to fit its cell.
        if (side.spansCell(position, 0, -1) || side.spansCell(position, 1, 1)) return false;
        carriedOn += change <= kSimilarColor;
    }
    if (extruded || carriedOn < 2) return false;
    // Two figures that touch make a waist; one that is cut does not.
    const int reachPx = std::max(2, side.cellDepthPx / 8);
    return 4 * carriedOn >= 3 * std::min(side.countArt(-reachPx), side.countArt(1 + reachPx));
}

}  // namespace

bool artCrossesBorder(const Image& page, const RectPx& cell, bool spaced,
                      std::optional<Rgba> background) {
    for (const int axis : {0, 1}) {
        const glm::ivec2 unit(1 - axis, axis);
        for (const int direction : {-1, 1}) {
            const Side side{
                .page = page,
                .background = background,
                .cornerPx = cell.origin + unit * (direction > 0 ? cell.size[axis] - 1 : 0),
                .along = 1 - unit,
                .outward = unit * direction,
                .lengthPx = cell.size[1 - axis],
                .cellDepthPx = cell.size[axis]};
            if (isCrossed(side, spaced)) return true;
        }
    }
    return false;
}

bool showsSeam(const Image& picture, int axis) {
    const glm::ivec2 sizePx = picture.sizePx();
    if (sizePx[axis] < 3) return false;
    std::vector<std::int64_t> steps(sizePx[axis]);
    for (int y = 0; y < sizePx.y; ++y) {
        const Rgba* row = picture.row(y);
        const Rgba* above = picture.row((y > 0 ? y : sizePx.y) - 1);
        for (int x = 0; x < sizePx.x; ++x) {
            const Rgba before = axis == 0 ? row[(x > 0 ? x : sizePx.x) - 1] : above[x];
            steps[axis == 0 ? x : y] += colorDistance(toInk(row[x], {}), toInk(before, {}));
        }
    }
    constexpr int kUnseenLevels = 2;
    const std::int64_t harshest = *std::max_element(steps.begin() + 1, steps.end());
    return steps[0] > harshest * 5 / 4 + kUnseenLevels * sizePx[1 - axis];
}

}  // namespace zoetrope
