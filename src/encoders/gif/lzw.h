// GIF's compression (GIF89a, appendix F).
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace zoetrope::gif {

// An image's whole data: code size, sub-blocks and terminator. Each of `indices`, of which there
// is at least one, has `indexBits` bits, from 2 to 8.
[[nodiscard]] std::string compress(std::span<const std::uint8_t> indices, int indexBits);

// `bytes` in pieces of up to 255, each after its length, and then the terminator.
[[nodiscard]] std::string subBlocks(std::string_view bytes);

}  // namespace zoetrope::gif
