// Turns GLSL 3.30 into the languages of the engines, keeping its comments and layout.
#pragma once

#include "engines/dialects/parse_tree.h"

namespace zoetrope::engines {

// Each adds to `limits` a sentence for whatever it could not carry over.
using Limits = std::vector<std::string>;

// GLSL ES 3.00, for WebGL 2 and LÖVE. `reserved` lists the host's own names.
[[nodiscard]] std::string toGlslEs(ParseTree code, std::string_view reserved, Limits& limits);
[[nodiscard]] std::string toGodot(ParseTree code, Limits& limits);
[[nodiscard]] std::string toHlsl(ParseTree code, Limits& limits);
[[nodiscard]] std::string hlslTypeOf(std::string_view glslType);

// What they share.

// Adds an underscore to these names wherever they stand.
void avoidWords(ParseTree& code, std::string_view reserved);
// The same for functions and globals only, where the language lets locals and fields have them.
void avoidGlobals(ParseTree& code, std::string_view reserved);
void noteMacros(const ParseTree& code, Limits& limits);
// Lists those of GLSL's own functions and variables that the code uses and `language` lacks.
void noteMissing(ParseTree& code, std::string_view missing, std::string_view language,
                 Limits& limits);
void noteUntranslated(std::string_view what, std::string_view language, Limits& limits);

}  // namespace zoetrope::engines
