// Turns a bare image into frames and clips.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

// Every cell becomes a frame, named by its number. The clips are "all" and, with several rows and
// columns, one for each row, without their empty ends. A cell is empty if it is transparent or,
// where a `background` is given, holds only that colour.
[[nodiscard]] Result<Sheet> sliceGrid(const Sheet& bareImage, const GridSpec& spec, CellOrder order,
                                      std::optional<Rgba> background = {});

[[nodiscard]] bool isEmptyFrame(const Sheet& sheet, const Frame& frame,
                                std::optional<Rgba> background = {});

// A copy in which `key` is transparent.
[[nodiscard]] Image applyColorKey(const Image& image, Rgba key);

}  // namespace zoetrope
