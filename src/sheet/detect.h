// Finds the grid of a bare image from its pixels and its name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/image.h"
#include "sheet/grid.h"

namespace zoetrope {

struct Detection {
    // The best first, then a few runners-up. Never empty, and each fits the image.
    std::vector<GridSpec> grids{GridSpec{}};
    // The opaque colour that the art stands on, if there is one: black, or a colour key.
    std::optional<Rgba> background;
};

[[nodiscard]] Detection detectGrid(const Image& image, std::string_view fileStem);

}  // namespace zoetrope
