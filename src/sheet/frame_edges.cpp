#include "sheet/frame_edges.h"

#include <algorithm>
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
    [[nodiscard]] bool spansCell(int position, int firstDepth, int direction) const {
        for (int i = 0; i < cellDepthPx; ++i) {
            if (!isArt(position, firstDepth + i * direction)) return false;
        }
        return true;
    }
};

// Two figures that touch from `begin` to `end` make a waist; one that is cut there does not.
bool isWaist(const Side& side, int begin, int end) {
    const int reachPx = std::max(2, side.cellDepthPx / 8);
    const auto widens = [&](int depth) {
        const int widthPx = end - begin;
        int art = 0;
        for (int i = std::max(0, begin - widthPx); i < std::min(side.lengthPx, end + widthPx);
             ++i) {
            art += side.isArt(i, depth);
        }
        return 4 * art > 5 * widthPx;
    };
    return widens(-reachPx) && widens(1 + reachPx);
}

// Figures that leave no line blank in either cell are as large as their cells, and only meet.
bool fillsBothCells(const Side& side) {
    for (int depth = 1 - side.cellDepthPx; depth <= side.cellDepthPx; ++depth) {
        int position = 0;
        while (position < side.lengthPx && !side.isArt(position, depth)) ++position;
        if (position == side.lengthPx) return false;
    }
    return true;
}

bool isCrossed(const Side& side, bool spaced) {
    constexpr int kSimilarColor = 48;
    bool crossed = false;
    bool extruded = spaced;
    int carriedOn = 0;  // How many pixels in a row, up to this one, go on over the side.
    for (int position = 0; position <= side.lengthPx; ++position) {
        const bool onSide = position < side.lengthPx;
        const int change = onSide ? colorDistance(side.ink(position, 0), side.ink(position, 1)) : 0;
        extruded = extruded && change == 0;
        const bool touches = onSide && side.isArt(position, 0) && side.isArt(position, 1);
        // Art from edge to edge is drawn to fit its cell.
        if (touches && (side.spansCell(position, 0, -1) || side.spansCell(position, 1, 1))) {
            return false;
        }
        if (touches && change <= kSimilarColor) {
            ++carriedOn;
        } else {
            crossed = crossed || (carriedOn > 1 && !isWaist(side, position - carriedOn, position));
            carriedOn = 0;
        }
    }
    return crossed && !extruded && !fillsBothCells(side);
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
    constexpr int kMaxScanlines = 128;
    const int scanlines = std::min(sizePx[1 - axis], kMaxScanlines);
    std::vector<int> steps(sizePx[axis]);
    for (int scanline = 0; scanline < scanlines; ++scanline) {
        const int across = scanline * sizePx[1 - axis] / scanlines;
        const auto inkAt = [&](int line) {
            return toInk(axis == 0 ? picture.at(line, across) : picture.at(across, line), {});
        };
        Rgba before = inkAt(sizePx[axis] - 1);
        for (int line = 0; line < sizePx[axis]; ++line) {
            const Rgba ink = inkAt(line);
            steps[line] += colorDistance(ink, before);
            before = ink;
        }
    }
    constexpr int kUnseenLevels = 2;
    const int harshest = *std::max_element(steps.begin() + 1, steps.end());
    return steps[0] > harshest * 5 / 4 + kUnseenLevels * scanlines;
}

}  // namespace zoetrope
