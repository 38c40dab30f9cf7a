// Short, stable names for longer texts. They tell contents apart, and are no defence against
// forgery.
#pragma once

#include <string>
#include <string_view>

namespace zoetrope {

// 32 hexadecimal digits that are the same on every machine.
[[nodiscard]] std::string digestOf(std::string_view bytes);

}  // namespace zoetrope
