// Fills the templates of shaders/targets, and makes numbers and users' text fit to go into them.
#pragma once

#include <glm/vec4.hpp>

#include <map>
#include <string>
#include <string_view>

#include "core/digest.h"

namespace zoetrope::engines {

using Blanks = std::map<std::string, std::string, std::less<>>;

// The file shaders/targets/`name`, with each {{key}} replaced. A blank that has a line to itself
// indents all its lines alike, and takes that line away if it is empty.
[[nodiscard]] std::string fillTemplate(std::string_view name, const Blanks& blanks);

// Exact, and always with a point or an exponent.
[[nodiscard]] std::string floatText(double value);
[[nodiscard]] std::string floatsText(glm::vec4 values, int count = 4);

// One line that can end no kind of comment early, nor make one run on.
[[nodiscard]] std::string asComment(std::string_view text);
// Its runs of ASCII letters and digits, with `separator` between them.
[[nodiscard]] std::string asWords(std::string_view text, char separator);
// "normal_map" and "normalMap" both give "Normal map".
[[nodiscard]] std::string asLabel(std::string_view name);
// In double quotes, as JSON and Godot write it.
[[nodiscard]] std::string asQuoted(std::string_view text);
[[nodiscard]] std::string replaceAll(std::string_view text, std::string_view from,
                                     std::string_view to);

}  // namespace zoetrope::engines
