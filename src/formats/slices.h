// Aseprite's slices: named rectangles of the canvas, which may move and may have a pivot.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

struct Slice {
    // It holds from its frame until the next key's.
    struct Key {
        int frame = 0;
        RectPx boundsPx;                   // Empty while the slice is hidden.
        std::optional<glm::vec2> pivotPx;  // From the corner of the bounds.
    };
    std::string name;
    std::vector<Key> keys;
};

// For a sheet that holds one sprite's timeline, with its clips. Gives the frames the pivot that a
// slice marks, and adds frames and clips for slices that are sprites of their own.
[[nodiscard]] Result<void> applySlices(Sheet& sheet, std::vector<Slice> slices);

}  // namespace zoetrope
