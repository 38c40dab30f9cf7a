// Text as users type and save it. Nothing here depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace zoetrope {

// A finite number and nothing else, apart from spaces round it.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);
[[nodiscard]] std::optional<int> parseInteger(std::string_view text);
[[nodiscard]] std::optional<std::vector<double>> parseNumbers(std::string_view text,
                                                              char separator = ',');
// The double that is written like this float: 0.1f gives 0.1, not 0.10000000149.
[[nodiscard]] double widen(float value);

[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
// The first word, and the rest trimmed.
[[nodiscard]] std::pair<std::string_view, std::string_view> splitWord(std::string_view text);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);
// Classic Mac editors end lines in a carriage return alone; after this, they end in LF or CRLF.
[[nodiscard]] std::string withLineFeeds(std::string text);
// What follows the first of `count` things in a message: nothing, or " and 3 more".
[[nodiscard]] std::string andMore(size_t count);
// Whether `word` is one of `words`, which spaces separate.
[[nodiscard]] bool isAmong(std::string_view word, std::string_view words);
// These change ASCII letters only.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string capitalised(std::string text);
// "edge_glow" gives "edgeGlow".
[[nodiscard]] std::string camelCase(std::string_view snake);
// Orders runs of digits by value, so that run2 comes before run10, and ignores letter case.
[[nodiscard]] bool naturalLess(std::string_view a, std::string_view b);

}  // namespace zoetrope
