// A material template, from its text to the GLSL that the driver gets.
#include "core/embedded.h"
#include "fuzz/fuzzer.h"
#include "material/glsl_source.h"
#include "scene/shapes/shape.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    std::vector<std::string> templates{R"(#version 330
#include "lib/color/luminance.glsl"
#shape crowd
#define TWICE(x) \
    (2.0 * x)
#param vec3 axis 1,0,0 range -1 1 with mask 0,1,0 "Help" // Note
#param texture mask #ffffff
#param bool on true
#param speed pace 0.5
struct Pair { float a, b; };
const float[2] kPair = float[2](1.0, .5), kOther;
/* Moves it. */
vec2 vertexOffset(Fragment f) { return u_axis.xy; }
void surface(Fragment f, inout Surface s) { s.color = vec4(TWICE(elapsedSeconds())); })"};
    for (const EmbeddedFile& file : embeddedFilesUnder("shaders/materials/"))
        templates.emplace_back(file.bytes);
    return templates;
}

void fuzz(std::string_view input) {
    const auto material = parseTemplate(std::string(input), "fuzzed", "builtin:/shaders");
    if (!material) return;
    for (const Parameter& parameter : (*material)->module.parameters) {
        require(parameter.accepts(parameter.initial) && parameter.min < parameter.max);
        require(parseValue(parameter.type, formatValue(parameter.initial)).has_value());
    }
    const Variant variant{.shape = shapes()[input.size() % shapes().size()]->name,
                          .frameBlend = FrameBlend::Motion};
    const ProgramSource source = writeGlsl(link(**material, variant));
    // A compiler's log quotes the template.
    (void)source.fragment.explain(input);
}

}  // namespace zoetrope
