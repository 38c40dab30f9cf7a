// Unpacks the zlib streams of PNG and Aseprite files.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace zoetrope {

// Whether deflate, at its best, could hold that many bytes. Ask before allocating them.
[[nodiscard]] constexpr bool mayInflateTo(std::string_view stream, std::uint64_t byteCount) {
    return byteCount <= stream.size() * std::uint64_t{1032};
}

// How many bytes it wrote; 0 if the stream is damaged or does not fit.
[[nodiscard]] size_t inflate(std::string_view stream, std::span<std::uint8_t> target);

}  // namespace zoetrope
