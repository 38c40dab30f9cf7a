#include "sheet/grid_score.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace zoetrope {
namespace {

constexpr int kLargeCellPx = 64;
constexpr int kSmallCellPx = 16;
constexpr double kTiny = 1e-9;

// Sums over the cuts that have art somewhere on each side.
struct Cuts {
    int count = 0;
    double depth = 0;    // The contact at a cut, as a share of that in the cells beside it.
    double blocked = 0;  // The same, but near 1 as soon as there is much contact at all.
    double seam = 0;     // How much more the colour changes at a cut than beside it, as a log.
    double edge = 0;     // The same with outlines: tiles and tight frames end at their cuts.
    double calm = 0;     // How much plainer the line at a cut is than the cells beside it.

    // The cell before the cut starts at `begin`, and the one after it ends at `end`.
    void add(const AxisProfile& profile, int begin, int cut, int end) {
        ++count;
        const auto around = [&](const RunningSum& series) { return series.over(begin + 1, end); };
        const auto usual = [&](const RunningSum& series) {
            return around(series) / (end - begin - 1);
        };
        const double detail = std::min(profile.detail.at(cut - 1), profile.detail.at(cut));
        calm += std::max(0.0, 1 - (detail + 0.002) / (usual(profile.detail) + 0.002));
        const double edgeRatio = (profile.edge.at(cut) + 0.005) / (usual(profile.edge) + 0.005);
        if (edgeRatio > 1) edge += std::min(std::log(edgeRatio), 1.5);

        const double contact = profile.contact.at(cut);
        if (contact < kTiny) return;
        const double share =
            std::min(1.0, contact * around(profile.contact) / around(profile.contactSquared));
        depth += share;
        blocked += share / (share + 0.1);

        // Small cells of one colour are the pixels of an enlarged picture.
        const double stepsBeside = around(profile.stepContact) - profile.stepContact.at(cut);
        if (stepsBeside < kTiny && end - cut < kSmallCellPx) return;
        constexpr double kNoise = 4;
        const double step = profile.step.at(cut);
        const double usualStep = (around(profile.step) - step) / (stepsBeside + 1e-6);
        seam += share *
                std::clamp(std::log((step / contact + kNoise) / (usualStep + kNoise)), -0.5, 1.5);
    }
};

// Sums over the cells that hold art.
struct Cells {
    int count = 0;
    double offCentre = 0;    // How far a cell's centre of mass is from its middle, in cells.
    double hollowInk = 0;    // The ink of cells with a gap at their centre of mass: two figures.
    double markedEdges = 0;  // Reached by the art, or drawn as a rule.
    double ruled = 0;
    // Weighted by ink, to fit a line to the centres' offsets.
    double ink = 0, index = 0, indexSquared = 0, offset = 0, indexOffset = 0;

    void add(const AxisProfile& profile, int cell, int begin, int end) {
        const double mass = profile.ink.over(begin, end);
        const double centre = profile.inkMoment.over(begin, end) / mass;
        const double shift = (centre - begin) / (end - begin) - 0.5;
        const double atCentre = profile.ink.at(std::clamp(int(centre), begin, end - 1));
        ++count;
        offCentre += std::abs(shift);
        hollowInk += std::max(0.0, mass - 3 * atCentre * profile.inked.over(begin, end));
        const auto isMarked = [&](int inside, int outside) {
            return profile.inked.at(inside) > 0 ||
                   (outside >= 0 && outside < profile.lengthPx && profile.ruled.at(outside) > 0);
        };
        markedEdges += (int(isMarked(begin, begin - 1)) + int(isMarked(end - 1, end))) / 2.0;
        ruled += profile.ruled.over(begin, end) > 0 ? 1 : 0;
        ink += mass;
        index += mass * cell;
        indexSquared += mass * cell * cell;
        offset += mass * shift;
        indexOffset += mass * cell * shift;
    }

    // How far the art wanders from the first cell to the last, in cells.
    [[nodiscard]] double drift() const {
        const double variance = indexSquared - index * index / ink;
        if (variance < kTiny) return 0;
        return std::abs((indexOffset - index * offset / ink) / variance) * (count - 1);
    }
};

double scoreCuts(const AxisProfile& profile, const Cuts& cuts, double pitchPx,
                 const GridWeights& w) {
    if (cuts.count == 0) return 0;
    // A clean cut says little where most places would give one.
    const double chance = (profile.open.over(profile.inkBegin + 1, profile.inkEnd) + 1) /
                          (profile.inkEnd - profile.inkBegin + 1);
    const double clean = std::max(0.0, 0.9 - cuts.blocked / cuts.count) * -std::log(chance + 0.03);

    const bool solid = profile.ink.over(0, profile.lengthPx) > 0.97 * profile.lengthPx;
    const double placing = w.cleanCuts * clean + w.calmCuts * cuts.calm / cuts.count +
                           w.cutsThroughArt * std::log2(1 + cuts.blocked) + (solid ? w.solid : 0);

    // Frames differ. An unbroken image that repeats exactly is a pattern.
    const double match = resemblance(profile.mismatch, pitchPx);
    const double parted = 1 - cuts.depth / cuts.count;
    if (match > 0.99 && parted < 0.5) return placing;

    // Twins are figures that stand apart and are nearly the same.
    const int shift = int(std::lround(pitchPx));
    const double same = shift < profile.mismatch.size() ? 1 - profile.mismatch.at(shift) : 0;
    const double recurring = (w.seams * cuts.seam + w.edges * cuts.edge) / cuts.count +
                             w.likeness * std::clamp(match / 0.4, 0.0, 1.0) +
                             w.likenessOfDetail * resemblance(profile.detailMismatch, pitchPx) +
                             w.twins * same * same * parted;
    // The cuts of one sheet are much alike, so each further one adds less.
    return placing + recurring * std::log2(1 + cuts.count);
}

double scoreCells(const Cells& cells, const AxisCut& cut, const GridWeights& w) {
    const double emptiness = w.emptyCells * std::log(double(cut.count) / std::max(cells.count, 1));
    if (cells.count == 0) return emptiness;
    const double each = w.offCentre * cells.offCentre + w.rulesInside * cells.ruled +
                        (cut.spacingPx > 0 ? w.markedGaps * cells.markedEdges : 0);
    return emptiness + each / cells.count + w.hollow * cells.hollowInk / cells.ink +
           w.drift * std::sqrt(cells.drift());
}

double scoreSize(const AxisCut& cut, const GridWeights& w) {
    double score = 0;
    if (cut.count > 1) {
        score +=
            w.small * std::pow(std::max(0.0, std::log2(double(kSmallCellPx) / cut.cellPx)), 2) +
            w.large * std::clamp(std::log2(double(cut.cellPx) / kLargeCellPx), 0.0, 1.0);
    }
    if (cut.uneven()) return score;
    if (cut.leftoverPx > 0 && cut.leftoverPx != cut.spacingPx) score += w.eachOddLeftover;
    if (cut.cellPx % 8 == 0) score += w.multipleOf8;
    if (std::has_single_bit(unsigned(cut.cellPx))) score += w.powerOf2;
    return score;
}

bool losesArt(const AxisProfile& profile, const AxisCut& cut, double inkPerCell) {
    const int end = cut.start(cut.count - 1) + cut.cellPx;
    if (profile.ink.over(end, profile.lengthPx) > 0.2 * inkPerCell) return true;
    for (int cell = 1; cut.spacingPx > 0 && cell < cut.count; ++cell) {
        const int start = cut.start(cell);
        if (profile.inked.over(start - cut.spacingPx, start) > 0) return true;
    }
    return false;
}

}  // namespace

double resemblance(const RunningSum& mismatch, double pitchPx) {
    const int shift = int(std::lround(pitchPx));
    if (shift >= mismatch.size()) return 0;
    const int begin = std::max(1, shift / 2);
    const int end = std::min(mismatch.size(), shift + shift / 2 + 1);
    return 1 - (mismatch.at(shift) + 1e-4) / (mismatch.over(begin, end) / (end - begin) + 1e-4);
}

std::optional<double> scoreAxis(const AxisProfile& profile, const AxisCut& cut,
                                const GridWeights& w) {
    const double inkPerCell = profile.ink.over(0, profile.lengthPx) / cut.count;
    if (losesArt(profile, cut, inkPerCell)) return {};

    Cuts cuts;
    Cells cells;
    for (int cell = 0, previous = 0; cell < cut.count; ++cell) {
        const int begin = cut.start(cell);
        const int end = begin + cut.cellPx;
        if (profile.ink.over(begin, end) <= 0.002 * inkPerCell) continue;
        if (cells.count > 0) cuts.add(profile, previous, begin, end);
        cells.add(profile, cell, begin, end);
        previous = begin;
    }
    return scoreCuts(profile, cuts, double(cut.spanPx) / cut.count, w) + scoreCells(cells, cut, w) +
           scoreSize(cut, w);
}

double scoreShape(const AxisCut& columns, const AxisCut& rows, const GridWeights& w) {
    double score =
        w.eachDoublingOfAspect * std::abs(std::log2(double(columns.cellPx) / rows.cellPx));
    if (columns.count == 1 && rows.count == 1) return score + w.oneFrame;
    if (columns.cellPx == rows.cellPx) score += w.square;
    if (columns.count == 1 || rows.count == 1) score += w.strip;
    if (rows.marginPx + rows.spacingPx > 0) {
        score += w.padded + (rows.marginPx == rows.spacingPx ? w.marginEqualsSpacing : 0);
    }
    // One habit leaves a remainder on both axes, so it is paid for once.
    if (columns.leftoverPx + rows.leftoverPx > 0) score += w.leftover;
    // It is usual for 6x6 cells, say, to share a texture of 1024 px.
    const auto textureSized = [](const AxisCut& cut) {
        return cut.spanPx >= 256 && std::has_single_bit(unsigned(cut.spanPx));
    };
    if ((columns.uneven() || rows.uneven()) && !(textureSized(columns) && textureSized(rows))) {
        score += w.uneven;
    }
    return score;
}

}  // namespace zoetrope
