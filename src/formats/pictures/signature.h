// Compares the bytes by which a format is known with a file's.
#pragma once

#include <algorithm>
#include <string_view>

namespace zoetrope {

// A '?' in the signature stands for any byte.
[[nodiscard]] constexpr bool hasSignature(std::string_view bytes, std::string_view signature,
                                          size_t offset = 0) {
    return offset <= bytes.size() &&
           std::ranges::equal(signature, bytes.substr(offset, signature.size()),
                              [](char want, char got) { return want == '?' || want == got; });
}

}  // namespace zoetrope
