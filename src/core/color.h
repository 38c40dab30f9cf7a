// A stored pixel, and colours as users type them.
#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace zoetrope {

struct Rgba {
    std::uint8_t r, g, b, a;
    bool operator==(const Rgba&) const = default;
};

// Reads #rgb, #rgba, #rrggbb or #rrggbbaa.
[[nodiscard]] std::optional<Rgba> parseColor(std::string_view text);
// Writes #rrggbb, with the alpha only where it is not opaque.
[[nodiscard]] std::string formatColor(Rgba color);

[[nodiscard]] glm::vec4 toFloats(Rgba color);
[[nodiscard]] Rgba toRgba(glm::vec4 color);

// Opaque, and darkened by its alpha. That also turns CMYK into RGB, where 255 is no ink.
[[nodiscard]] constexpr Rgba overBlack(Rgba pixel) {
    const auto dim = [&](int value) { return std::uint8_t((value * pixel.a + 127) / 255); };
    return {dim(pixel.r), dim(pixel.g), dim(pixel.b), 255};
}

}  // namespace zoetrope
