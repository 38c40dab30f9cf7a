// Writes still PNG files.
#pragma once

#include <string>

#include "core/image.h"

namespace zoetrope {

[[nodiscard]] std::string encodePng(const Image& image);

}  // namespace zoetrope
