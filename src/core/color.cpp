#include "core/color.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <array>
#include <charconv>

namespace zoetrope {

std::optional<Rgba> parseColor(std::string_view text) {
    if (!text.starts_with('#')) return {};
    text.remove_prefix(1);
    const size_t digits = text.size() > 4 ? 2 : 1;
    if (text.size() != 3 * digits && text.size() != 4 * digits) return {};
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (size_t i = 0; i * digits < text.size(); ++i) {
        const char* end = text.data() + (i + 1) * digits;
        if (std::from_chars(end - digits, end, channels[i], 16).ptr != end) return {};
        if (digits == 1) channels[i] *= 0x11;
    }
    return Rgba{channels[0], channels[1], channels[2], channels[3]};
}

std::string formatColor(Rgba color) {
    const std::string rgb = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    return color.a == 255 ? rgb : fmt::format("{}{:02x}", rgb, color.a);
}

glm::vec4 toFloats(Rgba color) {
    return glm::vec4(color.r, color.g, color.b, color.a) / 255.0f;
}

Rgba toRgba(glm::vec4 color) {
    const glm::vec<4, std::uint8_t> bytes(glm::round(glm::clamp(color, 0.0f, 1.0f) * 255.0f));
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

}  // namespace zoetrope
