// Which parts of GLSL source get which colour.
#pragma once

#include <string_view>
#include <vector>

namespace zoetrope {

enum class Ink { Plain, Comment, Keyword, Type, Number, Directive, Call, Uniform, Text };

struct InkRun {
    size_t end = 0;  // It starts where the one before it ends.
    Ink ink = Ink::Plain;
};

// `inComment` says whether the line starts inside /* */, and then whether the next one does.
[[nodiscard]] std::vector<InkRun> inkLine(std::string_view line, bool& inComment);

}  // namespace zoetrope
