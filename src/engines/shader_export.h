// One layer's material as a folder that an engine loads unedited. Needs no OpenGL.
#pragma once

#include "scene/scene.h"

namespace zoetrope {

enum class ShaderTarget { Glsl, Godot, Unity, Love, Web };
constexpr auto namesOf(ShaderTarget) {
    return std::array{"glsl", "godot", "unity", "love", "web"};
}

struct ExportedFile {
    std::string name;  // Plain ASCII, with no folder.
    std::string bytes;
};

struct ShaderExport {
    std::vector<ExportedFile> files;
    // What the target cannot do or does differently, a sentence each. Show them to the user.
    std::vector<std::string> limits;
};

struct ShaderSettings {
    ShaderTarget target = ShaderTarget::Godot;
    std::string name;  // The user's text, which files and classes are named after.
    Nanos start = 0;   // Where the exported effect's clock starts.
};

// The layer's name. A Unity project has one namespace for all its classes, shaders and ids, so
// there the clip and material join it, unless `folder` holds an export that scenes know by the
// plain name.
[[nodiscard]] std::string usualExportName(const SceneLayer& layer, ShaderTarget target,
                                          const Path& folder);

[[nodiscard]] Result<ShaderExport> exportShader(const Scene& scene, const SceneLayer& layer,
                                                const ShaderSettings& settings);

}  // namespace zoetrope
