// Prints the evidence for an image's candidate grids, for scripts/fit_grid_weights.py.
//
// Reads from standard input the width, height, true columns and rows, and each of GridWeights in
// order; then a line end and the RGBA pixels. Prints a line for each candidate, the detector's
// choice first: its columns, its rows and what each weight multiplies.
#include <fmt/ranges.h>

#include <array>
#include <bit>
#include <cmath>
#include <iostream>
#include <numeric>

#include "sheet/background.h"
#include "sheet/detect.h"
#include "sheet/grid_score.h"
#include "sheet/name_hint.h"

namespace zoetrope {
namespace {

using Terms = std::array<double, sizeof(GridWeights) / sizeof(double)>;
using Profiles = std::array<AxisProfile, 2>;

constexpr size_t kCandidates = 40;

// A score is linear in the weights, so a term is the score with its weight 1 and the others 0.
Terms measureTerms(const Profiles& profiles, const GridSpec& spec) {
    const Grid grid = *fitGrid(spec, {profiles[0].lengthPx, profiles[1].lengthPx});
    const auto cut = [&](int axis) {
        return AxisCut{.count = grid.count[axis],
                       .cellPx = grid.cellPx[axis],
                       .marginPx = grid.marginPx,
                       .spacingPx = grid.spacingPx,
                       .spanPx = grid.spanPx[axis],
                       .leftoverPx = spec.byCell() ? grid.leftoverPx[axis] : 0};
    };
    Terms terms{};
    for (size_t i = 0; i < terms.size(); ++i) {
        Terms unit{};
        unit[i] = 1;
        const auto weights = std::bit_cast<GridWeights>(unit);
        terms[i] = scoreAxis(profiles[0], cut(0), weights).value() +
                   scoreAxis(profiles[1], cut(1), weights).value() +
                   scoreShape(cut(0), cut(1), weights);
    }
    return terms;
}

Result<void> printCandidates(const Image& image, glm::ivec2 trueCount, const Terms& weights) {
    TRY_ASSIGN(const Grid whole, fitGrid({}, image.sizePx()));
    const auto background = findBackground(image, whole);
    const Profiles profiles{measureAxis(image, 0, background), measureAxis(image, 1, background)};
    const auto rank = [&](const NameHint& hint) {
        return rankGrids(image, hint, std::bit_cast<GridWeights>(weights), kCandidates);
    };
    const auto print = [](const GridSpec& spec, const Terms& terms) {
        fmt::print("{} {} {}\n", spec.count.x, spec.count.y, fmt::join(terms, " "));
    };

    bool holdsTruth = false;
    for (const auto& [spec, score] : rank({})) {
        const Terms terms = measureTerms(profiles, spec);
        const double sum = std::inner_product(terms.begin(), terms.end(), weights.begin(), 0.0);
        if (std::abs(sum - score) > 1e-6) return fail("the score is not linear in GridWeights");
        print(spec, terms);
        holdsTruth |= spec.count == trueCount;
    }
    if (holdsTruth) return {};
    // Poor weights drop the true grid from the search; a hint keeps it in.
    for (const auto& [spec, score] : rank({.count = trueCount})) {
        if (spec.count == trueCount) print(spec, measureTerms(profiles, spec));
    }
    return {};
}

Result<void> run() {
    glm::ivec2 sizePx{0};
    glm::ivec2 trueCount{0};
    Terms weights{};
    std::cin >> sizePx.x >> sizePx.y >> trueCount.x >> trueCount.y;
    for (double& weight : weights) std::cin >> weight;
    if (std::cin.get() != '\n') {
        return fail("expected 4 numbers and {} weights; is this build up to date?", weights.size());
    }
    TRY(checkImageSize(sizePx.x, sizePx.y));
    Image image(sizePx);
    const auto bytes = std::as_writable_bytes(image.pixels());
    if (!std::cin.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        return fail("the pixels end early");
    }
    return printCandidates(image, trueCount, weights);
}

}  // namespace
}  // namespace zoetrope

int main() {
    const auto done = zoetrope::run();
    if (!done) fmt::print(stderr, "{}\n", done.error().message);
    return done ? 0 : 1;
}
