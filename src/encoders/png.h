// Writes still PNG files.
#pragma once

#include <string>

#include "core/color_tags.h"
#include "core/image.h"

namespace zoetrope {

[[nodiscard]] std::string encodePng(const Image& image, const ColorTags& colorTags = {});

}  // namespace zoetrope
