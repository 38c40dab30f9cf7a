// The geometry of a sheet that is cut into equal cells.
#pragma once

#include <array>

#include "core/rect.h"
#include "core/result.h"

namespace zoetrope {

// A grid as a user or the detector states it: by counts, or by the size of a cell.
struct GridSpec {
    glm::ivec2 count{1};   // Columns and rows. Ignored where cellPx is given.
    glm::ivec2 cellPx{0};  // 0 to work it out from the counts.
    int marginPx = 0;      // The border round the sheet.
    int spacingPx = 0;     // The gap between cells.

    [[nodiscard]] bool byCell() const { return cellPx != glm::ivec2(0); }
    bool operator==(const GridSpec&) const = default;
};

// A GridSpec fitted to an image.
struct Grid {
    glm::ivec2 count{1};
    glm::ivec2 cellPx{1};
    int marginPx = 0;
    int spacingPx = 0;
    glm::ivec2 spanPx{1};      // `count` cells with a gap after each, whether or not it divides.
    glm::ivec2 leftoverPx{0};  // What no cell covers, margins and gaps apart.

    [[nodiscard]] RectPx cellRect(glm::ivec2 cell) const;
    bool operator==(const Grid&) const = default;
};

// Each start is rounded on its own, so a size that does not divide builds up no error.
[[nodiscard]] constexpr int cellOffsetPx(int cell, int count, int spanPx) {
    return int((2LL * cell * spanPx + count) / (2LL * count));
}

enum class CellOrder { Rows, Columns, BottomUp };
constexpr auto namesOf(CellOrder) {
    return std::array{"rows", "columns", "bottom-up"};
}

[[nodiscard]] Result<Grid> fitGrid(const GridSpec& spec, glm::ivec2 imagePx);
// The column and row of the cell that is counted as `index`.
[[nodiscard]] glm::ivec2 cellAt(int index, glm::ivec2 count, CellOrder order);

}  // namespace zoetrope
