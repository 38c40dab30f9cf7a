// The words for an enum's values, shared by options, documents and panels.
#pragma once

#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "core/text.h"

namespace zoetrope {

// An enum takes part by having, beside it, a function `namesOf(Enum)` that returns a std::array of
// its values' names in order.
template <typename Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value) {
    return namesOf(value)[static_cast<size_t>(value)];
}

template <typename Enum>
[[nodiscard]] constexpr std::optional<Enum> fromName(std::string_view name) {
    for (size_t i = 0; i < std::size(namesOf(Enum{})); ++i) {
        if (name == namesOf(Enum{})[i]) return static_cast<Enum>(i);
    }
    return {};
}

// "loop|once|pingpong"
template <typename Enum>
[[nodiscard]] std::string choicesOf() {
    constexpr auto kNames = namesOf(Enum{});
    return join({kNames.begin(), kNames.end()}, "|");
}

}  // namespace zoetrope
