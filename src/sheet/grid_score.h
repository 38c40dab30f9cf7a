// Scores a grid against an image: the logarithm of how likely it is to be the one that was meant.
// docs/grids.md explains the terms. A score must stay linear in the weights, for them to be fitted.
#pragma once

#include <optional>

#include "sheet/axis_profile.h"
#include "sheet/grid.h"

namespace zoetrope {

// From a logistic regression on real and re-packed sheets, rounded and adjusted.
struct GridWeights {
    // Where the cuts fall.
    double cleanCuts = 1.1;
    double calmCuts = 3.6;
    double cutsThroughArt = -1.2;
    double solid = -2.6;  // Textures repeat themselves too.

    // What recurs from cut to cut. These count for more the more cuts there are.
    double seams = 1.9;
    double edges = 0.4;
    double likeness = 1.75;
    double likenessOfDetail = 1.5;
    double twins = 4.6;

    // What the cells hold.
    double offCentre = -5.6;
    double drift = -7.2;
    double hollow = -1.2;
    double emptyCells = -2.1;
    double markedGaps = 2.1;
    double rulesInside = -4;

    // What artists tend to choose.
    double small = -1;     // Times the square of the halvings below kSmallCellPx.
    double large = -1.35;  // In full at twice kLargeCellPx.
    double multipleOf8 = 0.6;
    double powerOf2 = 1.2;
    double oneFrame = 4.1;
    double strip = 0.9;
    double square = 1.4;
    double eachDoublingOfAspect = -1.7;
    double padded = -4.75;
    double marginEqualsSpacing = 1.45;
    double uneven = -3.7;
    double leftover = -1.3;
    double eachOddLeftover = -2.3;  // Other than one gap after the last cell.
};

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
[[nodiscard]] std::optional<double> scoreAxis(const AxisProfile& profile, const AxisCut& cut,
                                              const GridWeights& w);
[[nodiscard]] double scoreShape(const AxisCut& columns, const AxisCut& rows, const GridWeights& w);

}  // namespace zoetrope
