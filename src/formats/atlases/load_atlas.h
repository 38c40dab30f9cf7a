// Makes a sheet of a descriptor and the files that it names.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

// `descriptor` is absolute and holds `bytes`. The error leaves naming it to the caller.
[[nodiscard]] Result<Sheet> loadAtlas(const Path& descriptor, std::string_view bytes);

}  // namespace zoetrope
