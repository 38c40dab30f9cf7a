// GIF's compression (GIF89a, appendix F).
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace zoetrope::gif {

// An image's whole data: code size, sub-blocks and terminator. Each of `indices`, of which there
// is at least one, has `indexBits` bits, from 2 to 8.
[[nodiscard]] std::string compress(std::span<const std::uint8_t> indices, int indexBits);

}  // namespace zoetrope::gif
