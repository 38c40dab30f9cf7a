// A GLSL 3.30 pair, with the values of its uniforms as JSON.
#include "engines/targets/targets.h"
#include "material/glsl_source.h"

namespace zoetrope::engines {

Files writeGlslFolder(Effect& effect) {
    noteQueue(effect);
    noteMultiply(effect);
    ProgramSource source = writeGlsl(linkStages(effect));
    return {{effect.name + ".vert", std::move(source.vertex.text)},
            {effect.name + ".frag", std::move(source.fragment.text)},
            {effect.name + "_uniforms.json", describeEffect(effect).dump()}};
}

}  // namespace zoetrope::engines
