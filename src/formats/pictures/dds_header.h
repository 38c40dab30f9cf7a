// The header of a DDS file, as Direct3D's programming guide lays it out.
#pragma once

#include <array>
#include <string_view>

#include "core/image.h"

namespace zoetrope {

struct DdsFormat {
    enum class Packing { Masks, Bc1, Bc2, Bc3 };
    enum class Alpha { Straight, Premultiplied, Opaque };

    Packing packing = Packing::Masks;
    int unitBytes = 0;                     // Of a pixel, or of a block of 4x4.
    std::array<std::uint32_t, 4> masks{};  // Red, green, blue and alpha.
    Alpha alpha = Alpha::Straight;
};

struct DdsFile {
    glm::ivec2 sizePx{0};
    DdsFormat format;
    std::string_view pixels;  // All of the largest mip level.
};

// Refuses a file that is past the limits or cut short, and names a kind that is not read.
[[nodiscard]] Result<DdsFile> readDdsHeader(std::string_view bytes);

}  // namespace zoetrope
