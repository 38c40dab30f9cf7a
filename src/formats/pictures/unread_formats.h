// Knows the formats that Zoetrope does not read, so that a file can be named as what it is.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "core/result.h"

namespace zoetrope {

// Whether a file has the bytes by which a format is known. A '?' stands for any byte.
[[nodiscard]] constexpr bool hasSignature(std::string_view bytes, std::string_view signature,
                                          size_t offset = 0) {
    return offset <= bytes.size() &&
           std::ranges::equal(signature, bytes.substr(offset, signature.size()),
                              [](char want, char got) { return want == '?' || want == got; });
}

// What the file is and what to do instead. Never matches a TGA or a descriptor.
[[nodiscard]] std::optional<Error> explainUnreadFormat(std::string_view bytes);

// `what` has its article, as in "a TIFF image".
[[nodiscard]] Error unreadFormat(std::string_view what, std::string_view advice);

}  // namespace zoetrope
