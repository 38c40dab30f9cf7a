#include "sheet/grid.h"

#include <cstdint>

#include "core/limits.h"

namespace zoetrope {

RectPx Grid::cellRect(glm::ivec2 cell) const {
    const auto start = [&](int axis) {
        return cellOffsetPx(cell[axis], count[axis], spanPx[axis]);
    };
    return {glm::ivec2(start(0), start(1)) + marginPx, cellPx};
}

Result<Grid> fitGrid(const GridSpec& spec, glm::ivec2 imagePx) {
    const glm::ivec2 asked = spec.byCell() ? spec.cellPx : spec.count;
    const auto misfit = [&] {
        const bool padded = spec.marginPx != 0 || spec.spacingPx != 0;
        return fail(
            "a {} of {}x{}{} does not fit the {}x{} image", spec.byCell() ? "cell" : "grid",
            asked.x, asked.y,
            padded ? fmt::format(" with margin {} and spacing {}", spec.marginPx, spec.spacingPx)
                   : "",
            imagePx.x, imagePx.y);
    };
    for (const int value : {asked.x - 1, asked.y - 1, spec.marginPx, spec.spacingPx}) {
        if (value < 0 || value > kMaxImageSidePx) return misfit();
    }

    Grid grid{.marginPx = spec.marginPx, .spacingPx = spec.spacingPx};
    const glm::ivec2 roomPx = imagePx - 2 * spec.marginPx + spec.spacingPx;
    grid.count = spec.byCell() ? roomPx / (asked + spec.spacingPx) : asked;
    grid.cellPx = spec.byCell() ? asked : roomPx / asked - spec.spacingPx;
    if (grid.count.x < 1 || grid.count.y < 1 || grid.cellPx.x < 1 || grid.cellPx.y < 1) {
        return misfit();
    }
    if (std::int64_t{grid.count.x} * grid.count.y > kMaxFrames) {
        return fail("a grid of {}x{} has too many cells; the limit is {}", grid.count.x,
                    grid.count.y, kMaxFrames);
    }
    const glm::ivec2 usedPx = grid.count * (grid.cellPx + spec.spacingPx);
    grid.spanPx = spec.byCell() ? usedPx : roomPx;
    grid.leftoverPx = roomPx - usedPx;
    return grid;
}

glm::ivec2 cellAt(int index, glm::ivec2 count, CellOrder order) {
    if (order == CellOrder::Columns) return {index / count.y, index % count.y};
    const int row = index / count.x;
    return {index % count.x, order == CellOrder::BottomUp ? count.y - 1 - row : row};
}

}  // namespace zoetrope
