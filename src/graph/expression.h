// Pieces of generated GLSL: numbers, conversions and renaming, in the subset that every target
// takes.
#pragma once

#include "graph/node_type.h"

namespace zoetrope {

// A name, a literal, a call or something in brackets, so that it can stand anywhere.
struct Expression {
    std::string text;
    PortType type = PortType::Float;
};

[[nodiscard]] Expression literalOf(glm::vec4 numbers, PortType type);
// A number fills a vector, but for a colour's alpha. A longer vector is cut, and a shorter one is
// filled up from the input's default.
[[nodiscard]] Expression convert(const Expression& from, PortType to, const Input& input);

using Renames = std::map<std::string, std::string, std::less<>>;
// Replaces whole names, but not members or words in comments.
[[nodiscard]] std::string substitute(std::string_view code, const Renames& renames);
// Whether it is only a number, or a name with perhaps some members.
[[nodiscard]] bool isTrivial(std::string_view code);

}  // namespace zoetrope
