// Decodes the image files of an atlas or a folder, side by side.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

// Appends a page for each path, and notes the files. An animated file gives its first frame. The
// error names the image.
[[nodiscard]] Result<void> addPages(Sheet& sheet, const std::vector<Path>& paths);

}  // namespace zoetrope
