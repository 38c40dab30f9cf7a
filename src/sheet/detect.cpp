#include "sheet/detect.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "sheet/background.h"
#include "sheet/grid_score.h"
#include "sheet/ink.h"
#include "sheet/name_hint.h"

namespace zoetrope {
namespace {

constexpr std::array kPaddingsPx{0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                 11, 12, 14, 15, 16, 20, 24, 32, 40, 48, 64};
constexpr int kMinCellPx = 4;
constexpr int kMaxUnevenCount = 64;
constexpr size_t kPitchesTried = 20;
constexpr size_t kCutsKept = 12;  // Of each axis, for each margin and spacing.
constexpr size_t kMaxRunnersUp = 4;
constexpr double kMaxRunnerUpDeficit = 7;
constexpr double kNameAgrees = 12;

// Keeps `best` in falling order and within `limit`. Of equals, the earlier stays ahead.
template <class T>
void offer(std::vector<Scored<T>>& best, const Scored<T>& item, size_t limit) {
    best.insert(std::ranges::upper_bound(best, item.score, std::greater{}, &Scored<T>::score),
                item);
    if (best.size() > limit) best.pop_back();
}

// Lists the ways to cut one axis.
class AxisSearch {
public:
    AxisSearch(const Image& image, int axis, std::optional<Rgba> background, const NameHint& hint)
        : profile_(measureAxis(image, axis, background)),
          hintedCount_(hint.count[axis]),
          hintedCellPx_(hint.cellPx[axis]) {
        const int lengthPx = profile_.lengthPx;
        for (int pitchPx = kMinCellPx; pitchPx < lengthPx * 2 / 3; ++pitchPx) {
            const double cuts = std::log2(double(lengthPx) / pitchPx);
            offer(likelyPitches_, {pitchPx, resemblance(profile_.mismatch, pitchPx) * cuts},
                  kPitchesTried);
        }
    }

    [[nodiscard]] int blankBorderPx() const {
        return std::min(
            {profile_.inkBegin, profile_.lengthPx - profile_.inkEnd, profile_.lengthPx / 4});
    }

    // The best few, the uncut axis, and what the name suggests.
    [[nodiscard]] std::vector<Scored<AxisCut>> bestCuts(int marginPx, int spacingPx,
                                                        const GridWeights& weights) const {
        std::vector<Scored<AxisCut>> best;
        std::vector<Scored<AxisCut>> always;
        for (const AxisCut& cut : listCuts(marginPx, spacingPx)) {
            const auto score = scoreAxis(profile_, cut, weights);
            if (!score) continue;
            if (cut.count == 1 || cut.count == hintedCount_ || cut.cellPx == hintedCellPx_) {
                always.push_back({cut, *score});
            } else {
                offer(best, {cut, *score}, kCutsKept);
            }
        }
        best.insert(best.end(), always.begin(), always.end());
        return best;
    }

private:
    [[nodiscard]] std::vector<AxisCut> listCuts(int marginPx, int spacingPx) const {
        const int roomPx = profile_.lengthPx - 2 * marginPx + spacingPx;
        std::vector<AxisCut> cuts{{1, roomPx - spacingPx, marginPx, spacingPx, roomPx}};
        for (const int pitchPx : listPitches(roomPx, marginPx, spacingPx)) {
            const int count = roomPx / pitchPx;
            const int cellPx = pitchPx - spacingPx;
            if (count < 2 || cellPx < std::max(kMinCellPx, spacingPx)) continue;
            cuts.push_back({count, cellPx, marginPx, spacingPx, count * pitchPx, roomPx % pitchPx});
        }
        if (marginPx > 0 || spacingPx > 0) return cuts;
        for (int count = 2; count <= std::min(kMaxUnevenCount, roomPx / (3 * kMinCellPx));
             ++count) {
            if (roomPx % count != 0) cuts.push_back({count, roomPx / count, 0, 0, roomPx});
        }
        return cuts;
    }

    // Without padding, every pitch. With it, those that fill the room or at which the art repeats.
    [[nodiscard]] std::vector<int> listPitches(int roomPx, int marginPx, int spacingPx) const {
        std::vector<int> pitches;
        if (marginPx == 0 && spacingPx == 0) {
            for (int pitchPx = 1; pitchPx <= roomPx / 2; ++pitchPx) pitches.push_back(pitchPx);
            return pitches;
        }
        // Some packers put a gap after the last cell too.
        for (const int filledPx : {roomPx, roomPx - spacingPx}) {
            for (int factor = 2; factor * factor <= filledPx; ++factor) {
                if (filledPx % factor != 0) continue;
                pitches.insert(pitches.end(), {factor, filledPx / factor});
            }
        }
        for (const auto& pitch : likelyPitches_) pitches.push_back(pitch.value);
        if (hintedCellPx_ > 0) pitches.push_back(hintedCellPx_ + spacingPx);
        std::ranges::sort(pitches);
        pitches.erase(std::unique(pitches.begin(), pitches.end()), pitches.end());
        return pitches;
    }

    AxisProfile profile_;
    int hintedCount_;
    int hintedCellPx_;
    std::vector<Scored<int>> likelyPitches_;
};

// A GridSpec can spread a remainder over the cells or leave it at the end, but not do both.
std::optional<GridSpec> joinAxes(const AxisCut& columns, const AxisCut& rows) {
    GridSpec spec{.count = {columns.count, rows.count},
                  .marginPx = rows.marginPx,
                  .spacingPx = rows.spacingPx};
    if (spec.count == glm::ivec2(1) && spec != GridSpec{}) return {};
    if (columns.leftoverPx > 0 || rows.leftoverPx > 0) {
        if (columns.uneven() || rows.uneven()) return {};
        spec.cellPx = {columns.cellPx, rows.cellPx};
    }
    return spec;
}

// Blank gaps round figures may as well be part of the cells, if plain counts keep the same pitch.
GridSpec withoutIdlePadding(const GridSpec& spec, const Image& image,
                            std::optional<Rgba> background) {
    if (spec.spacingPx == 0 || spec.marginPx > spec.spacingPx) return spec;
    const Grid grid = *fitGrid(spec, image.sizePx());
    const auto isInk = [&](glm::ivec2 at) { return toInk(image.at(at.x, at.y), background).a > 0; };
    const RectPx first = grid.cellRect({0, 0});
    if (isInk(first.origin) && isInk(first.end() - 1)) return spec;
    for (const int axis : {0, 1}) {
        if (grid.count[axis] == 1) continue;
        glm::ivec2 inGap = first.origin;
        inGap[axis] = first.end()[axis];
        if (grid.spanPx[axis] != image.sizePx()[axis] || isInk(inGap)) return spec;
    }
    return {.count = grid.count};
}

}  // namespace

std::vector<Scored<GridSpec>> rankGrids(const Image& image, const NameHint& hint,
                                        const GridWeights& weights, size_t limit) {
    const auto background = findBackground(image, *fitGrid({}, image.sizePx()));
    const AxisSearch across(image, 0, background, hint);
    const AxisSearch down(image, 1, background, hint);
    std::vector<Scored<GridSpec>> ranked;
    const auto consider = [&](const Scored<AxisCut>& x, const Scored<AxisCut>& y) {
        const auto spec = joinAxes(x.value, y.value);
        if (!spec) return;
        const bool named =
            spec->count == hint.count || glm::ivec2(x.value.cellPx, y.value.cellPx) == hint.cellPx;
        const double score =
            x.score + y.score + scoreShape(x.value, y.value, weights) + (named ? kNameAgrees : 0);
        if (ranked.size() >= limit && score <= ranked.back().score) return;
        const auto isRival = [&](const auto& other) { return other.value.count == spec->count; };
        const auto rival = std::ranges::find_if(ranked, isRival);
        if (rival != ranked.end() && score <= rival->score) return;
        if (!fitGrid(*spec, image.sizePx())) return;
        std::erase_if(ranked, isRival);
        offer(ranked, {*spec, score}, limit);
    };
    for (const int marginPx : kPaddingsPx) {
        if (marginPx > std::min(across.blankBorderPx(), down.blankBorderPx())) break;
        for (const int spacingPx : kPaddingsPx) {
            const auto rows = down.bestCuts(marginPx, spacingPx, weights);
            for (const auto& x : across.bestCuts(marginPx, spacingPx, weights)) {
                for (const auto& y : rows) consider(x, y);
            }
        }
    }
    return ranked;
}

Detection detectGrid(const Image& image, std::string_view fileStem) {
    if (!fitGrid({}, image.sizePx())) return {};
    const auto ranked =
        rankGrids(image, readNameHint(fileStem, image.sizePx()), GridWeights{}, 1 + kMaxRunnersUp);

    Detection detection{.grids = {}};
    detection.background = findBackground(image, *fitGrid(ranked.front().value, image.sizePx()));
    for (const auto& [spec, score] : ranked) {
        if (score < ranked.front().score - kMaxRunnerUpDeficit) break;
        detection.grids.push_back(withoutIdlePadding(spec, image, detection.background));
    }
    // Any image may be meant as one picture.
    if (std::ranges::count(detection.grids, GridSpec{}) == 0) {
        detection.grids.resize(std::min(detection.grids.size(), kMaxRunnersUp));
        detection.grids.emplace_back();
    }
    return detection;
}

}  // namespace zoetrope
