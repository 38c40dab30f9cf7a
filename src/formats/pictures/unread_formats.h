// Knows the formats that Zoetrope does not read, so that a file can be named as what it is.
#pragma once

#include <optional>
#include <string_view>

#include "core/result.h"

namespace zoetrope {

// What the file is and what to do instead. Never matches a TGA or a descriptor.
[[nodiscard]] std::optional<Error> explainUnreadFormat(std::string_view bytes);

// `what` has its article, as in "a TIFF image".
[[nodiscard]] Error unreadFormat(std::string_view what, std::string_view advice);

}  // namespace zoetrope
