// The writers that shaderTargets() lists, and what they share.
#pragma once

#include "engines/effect.h"
#include "engines/writing.h"

namespace zoetrope::engines {

using Files = std::vector<ExportedFile>;

[[nodiscard]] Files writeGlslFolder(Effect& effect);
[[nodiscard]] Files writeGodotFolder(Effect& effect);
[[nodiscard]] Files writeUnityFolder(Effect& effect);
[[nodiscard]] Files writeLoveFolder(Effect& effect);
[[nodiscard]] Files writeWebPage(Effect& effect);
[[nodiscard]] std::string unityShaderFileOf(std::string_view effectName);

// name, quads, width, height, background, start and blend.
[[nodiscard]] Blanks commonBlanks(const Effect& effect);
// The target's README.md template, followed by the limits and the uniforms.
[[nodiscard]] std::string writeReadme(const Effect& effect, std::string_view target);
// Every value, clock, image and table, for a program that draws with OpenGL or WebGL.
[[nodiscard]] Json describeEffect(const Effect& effect);
[[nodiscard]] LinkedProgram linkStages(const Effect& effect);
// A line for each texel, with `suffix` after each number.
[[nodiscard]] std::string tableLines(const TableInput& table, std::string_view suffix = "");
// For targets that leave the order of drawing to the program.
void noteQueue(Effect& effect);
// For engines, which multiply in one pass.
void noteMultiply(Effect& effect);

}  // namespace zoetrope::engines
