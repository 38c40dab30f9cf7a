// Names in generated code, and the words that people read in their place.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace zoetrope {

// "baseColor" and "base_color" give "Base colour".
[[nodiscard]] std::string toTitle(std::string_view identifier);
// "Edge glow!" gives "edgeGlow" and "edge_glow". Empty where the text has no ASCII letter.
[[nodiscard]] std::string toCamelCase(std::string_view text);
[[nodiscard]] std::string toSnakeCase(std::string_view text);

// A keyword or built-in function of GLSL, HLSL or Godot's language.
[[nodiscard]] bool isReservedWord(std::string_view word);

// Hands out names that clash with no other, nor with the languages or the library.
class Identifiers {
public:
    [[nodiscard]] std::string claim(const std::string& wanted);

private:
    std::unordered_map<std::string, int> lastNumber_;
};

}  // namespace zoetrope
