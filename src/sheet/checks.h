// Finds what an artist would want to fix in a sheet.
#pragma once

#include <string>
#include <vector>

#include "sheet/sheet.h"

namespace zoetrope {

struct SheetProblem {
    std::string kind;         // For scripts; docs/grids.md lists them.
    std::string message;      // For people.
    std::vector<int> frames;  // Those concerned, if any.
};

struct CheckOptions {
    std::optional<Rgba> background;  // As in Detection.
    glm::bvec2 wraps{false};         // The axes along which the frames scroll or tile.
};

// Includes the sheet's own notices. Takes time in proportion to its pixels.
[[nodiscard]] std::vector<SheetProblem> checkSheet(const Sheet& sheet, const CheckOptions& options);

}  // namespace zoetrope
