// One layer's material as a folder that an engine loads unedited. Needs no OpenGL.
#pragma once

#include "document/scene.h"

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

// The exported effect's clock starts at `start`.
[[nodiscard]] Result<ShaderExport> exportShader(const Scene& scene, const SceneLayer& layer,
                                                ShaderTarget target, Nanos start = 0);

// Files are replaced only in a folder that holds an earlier export, and never one that `scene` is
// made from.
[[nodiscard]] Result<void> checkShaderFolder(const ShaderExport& exported, const Scene& scene,
                                             const Path& folder);
// Checks the folder, then writes every file or none.
[[nodiscard]] Result<void> writeShaderExport(const ShaderExport& exported, const Scene& scene,
                                             const Path& folder);

}  // namespace zoetrope
