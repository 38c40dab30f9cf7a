// Scores a grid against an image: the logarithm of how likely it is to be the one that was meant.
// docs/grids.md explains the terms.
#pragma once

#include <optional>

#include "sheet/axis_profile.h"
#include "sheet/grid.h"

namespace zoetrope {

// One axis of a Grid.
struct AxisCut {
    int count = 1;
    int cellPx = 1;
    int marginPx = 0;
    int spacingPx = 0;
    int spanPx = 1;
    int leftoverPx = 0;  // After the last cell.

    [[nodiscard]] bool uneven() const { return spanPx % count != 0; }
    [[nodiscard]] int start(int cell) const { return marginPx + cellOffsetPx(cell, count, spanPx); }
};

// How much better the image matches itself one pitch along than at the shifts round about:
// 1 for a perfect match, 0 or less for no better.
[[nodiscard]] double resemblance(const RunningSum& mismatch, double pitchPx);

// The score of a grid is that of its two axes plus that of its shape. An axis has none if its gaps
// or what it leaves over hold art.
[[nodiscard]] std::optional<double> scoreAxis(const AxisProfile& profile, const AxisCut& cut);
[[nodiscard]] double scoreShape(const AxisCut& columns, const AxisCut& rows);

}  // namespace zoetrope
