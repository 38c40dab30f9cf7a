// Turns a PNG's compressed scanlines into RGBA, for still images and APNG frames alike.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/image.h"

namespace zoetrope {

enum class PngColor { Grey = 0, Rgb = 2, Indexed = 3, GreyAlpha = 4, Rgba = 6 };

struct PngFormat {
    PngColor color = PngColor::Rgba;
    int depth = 8;
    bool interlaced = false;
    std::array<Rgba, 256> palette{};
    std::optional<std::array<int, 3>> clearColor;  // In samples of `depth` bits; grey thrice.
};

// `sizePx` has passed checkImageSize(), and `format` is one that PNG allows.
[[nodiscard]] Result<Image> decodePngPixels(std::string_view stream, const PngFormat& format,
                                            glm::ivec2 sizePx);

}  // namespace zoetrope
