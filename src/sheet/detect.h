// Finds the grid of a bare image from its pixels and its name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/image.h"
#include "sheet/grid.h"

namespace zoetrope {

struct GridWeights;
struct NameHint;

template <class T>
struct Scored {
    T value;
    double score;
};

struct Detection {
    // The best first, then a few runners-up. Never empty, and each fits the image.
    std::vector<GridSpec> grids{GridSpec{}};
    // The opaque colour that the art stands on, if there is one: black, or a colour key.
    std::optional<Rgba> background;
};

[[nodiscard]] Detection detectGrid(const Image& image, std::string_view fileStem);
// The search behind it: the best grid for each number of columns and rows, best first.
[[nodiscard]] std::vector<Scored<GridSpec>> rankGrids(const Image& image, const NameHint& hint,
                                                      const GridWeights& weights, size_t limit);

}  // namespace zoetrope
