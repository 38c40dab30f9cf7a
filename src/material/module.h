// A GLSL file with Zoetrope's own directives read: #param, #group, #include and #shape.
#pragma once

#include "material/glsl_text.h"
#include "material/parameter.h"

namespace zoetrope {

struct Module {
    std::vector<Declaration> declarations;  // In file order, with included files in their place.
    std::vector<Parameter> parameters;
    std::vector<Path> includes;
    bool wantsCrowd = false;

    // Whether it has a line `#DIRECTIVE ... NAME ...`, as the pipeline's #flat and #common are.
    [[nodiscard]] bool lists(std::string_view directive, std::string_view name) const;
};

// `name` is what errors call the source, and includes start from `folder`. Errors read
// "NAME:LINE: cause".
[[nodiscard]] Result<Module> parseModule(std::string_view source, const std::string& name,
                                         const Path& folder);

}  // namespace zoetrope
