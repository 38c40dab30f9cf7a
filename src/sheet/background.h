// Finds the one opaque colour that a sheet's art stands on.
#pragma once

#include <optional>

#include "core/image.h"
#include "sheet/grid.h"

namespace zoetrope {

// The colour that fills most of the cells' rims and surrounds nearly every cell, if it is opaque.
[[nodiscard]] std::optional<Rgba> findBackground(const Image& image, const Grid& grid);

}  // namespace zoetrope
