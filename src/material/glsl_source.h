// Writes a linked program as GLSL 3.30, and reads a compiler's log back into users' files and
// lines.
#pragma once

#include "material/link.h"

namespace zoetrope {

struct StageSource {
    struct Origin {
        int firstLine;  // In `text`.
        std::string file;
        int line;
    };
    std::string text;
    std::vector<Origin> origins;

    [[nodiscard]] Error explain(std::string_view compilerLog) const;
};

struct ProgramSource {
    StageSource vertex;
    StageSource fragment;
};

// The vertex stage gains `uniform vec4 u_canvasToClip`: a scale in xy, and a shift in zw.
// `mains`, with .vert and .frag added, names the embedded files that end the two stages.
[[nodiscard]] ProgramSource writeGlsl(const LinkedProgram& program,
                                      std::string_view preamble = "#version 330 core\n",
                                      std::string_view mains = "shaders/targets/glsl_main");

}  // namespace zoetrope
