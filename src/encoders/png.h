// Writes still PNG files, and the pieces that animated ones share with them.
#pragma once

#include <string>
#include <string_view>

#include "core/color_tags.h"
#include "core/image.h"

namespace zoetrope {

[[nodiscard]] std::string encodePng(const Image& image, const ColorTags& colorTags = {});

// Length, four-letter type, data and checksum.
[[nodiscard]] std::string pngChunk(std::string_view type, std::string_view data);
// The signature and the IHDR chunk of an 8-bit RGBA image, and its colour tags.
[[nodiscard]] std::string pngHeader(glm::ivec2 sizePx, const ColorTags& colorTags);
// The filtered, deflated rows of `rect`, as IDAT and fdAT chunks hold them.
[[nodiscard]] std::string pngPixelData(const Image& image, const RectPx& rect);

}  // namespace zoetrope
