// Numbers as binary files hold them.
#pragma once

#include <cstdint>
#include <string>

namespace zoetrope {

[[nodiscard]] inline std::string littleEndian(std::uint64_t value, int bytes) {
    std::string out;
    for (int i = 0; i < bytes; ++i) out.push_back(char(value >> (8 * i)));
    return out;
}

[[nodiscard]] inline std::string bigEndian(std::uint64_t value, int bytes) {
    const std::string little = littleEndian(value, bytes);
    return {little.rbegin(), little.rend()};
}

}  // namespace zoetrope
