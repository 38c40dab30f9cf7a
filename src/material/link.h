// Gathers exactly the declarations that a material needs, in an order that compiles. The result
// belongs to no target: OpenGL's and each engine's source are written from it.
#pragma once

#include "material/template.h"
#include "material/variant.h"

namespace zoetrope {

struct LinkedUniform {
    std::string type;
    std::string name;
    std::string help;
};

struct LinkedStage {
    std::vector<LinkedUniform> uniforms;
    // These point into the template and the library. The last is shadeVertex or shadeFragment.
    std::vector<const Declaration*> declarations;
};

// A field of the Vertex struct, which passes from the one stage to the other.
struct Varying {
    std::string type;
    std::string name;
    bool flat = false;
};

struct LinkedProgram {
    LinkedStage vertex;
    LinkedStage fragment;
    std::vector<Varying> varyings;

    [[nodiscard]] bool uses(std::string_view uniform) const;
};

// `targetModule` is the embedded file that says how a mip level is read.
[[nodiscard]] LinkedProgram link(const Template& material, const Variant& variant,
                                 std::string_view targetModule = "shaders/targets/glsl.glsl");
// Both stages as one, for languages that keep them in one file.
[[nodiscard]] LinkedStage linkTogether(const Template& material, const Variant& variant,
                                       std::string_view targetModule);

}  // namespace zoetrope
