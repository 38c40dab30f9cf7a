// The GLSL that is built in. shaders/lib holds one public function a file, named after it, so a
// shader that calls sampleTiledMap gets sample_tiled_map.glsl without asking.
#pragma once

#include "material/module.h"

namespace zoetrope {

// An embedded file such as "shaders/pipeline/shape/crowd.glsl", read once. Safe on any thread.
[[nodiscard]] const Module& builtinModule(std::string_view name);
// The files directly in shaders/pipeline, which every program may draw on.
[[nodiscard]] const std::vector<const Module*>& pipelineModules();
// The file of shaders/lib that is named after `function`, or null.
[[nodiscard]] const Module* libraryModuleFor(std::string_view function);

// Those of shaders/pipeline/parameters.glsl.
[[nodiscard]] const std::vector<Parameter>& libraryParameters();
// A crowd's settings. Their uniforms start with u_crowd_, so a material may use the same names.
[[nodiscard]] const std::vector<Parameter>& crowdParameters();

}  // namespace zoetrope
