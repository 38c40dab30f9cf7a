// One layer's material as a folder that an engine loads unedited. Needs no OpenGL.
#pragma once

#include <span>

#include "scene/scene.h"

namespace zoetrope {

namespace engines {
struct Effect;
}

struct ExportedFile {
    std::string name;  // Plain ASCII, with no folder.
    std::string bytes;
};

struct ShaderTarget {
    std::string_view name;  // Also that of its folder in shaders/targets.
    std::string_view title;
    // Gives its files, apart from the images and the README, and adds its limits.
    std::vector<ExportedFile> (*write)(engines::Effect&);
    bool isOneFile = false;  // It holds its own images and notes.
    // Set where one project has one namespace for all its classes, shaders and ids.
    std::string (*mainFileOf)(std::string_view effectName) = nullptr;
};

[[nodiscard]] std::span<const ShaderTarget> shaderTargets();
// "glsl|godot|..."
[[nodiscard]] std::string shaderTargetNames();

struct ShaderExport {
    std::vector<ExportedFile> files;
    // What the target cannot do or does differently, a sentence each. Show them to the user.
    std::vector<std::string> limits;
};

struct ShaderSettings {
    ShaderTarget target;
    std::string name;  // The user's text, which files and classes are named after.
    Nanos start = 0;   // Where the exported effect's clock starts.
};

// The layer's name. Where names must differ across a project, the clip and material join it, unless
// `folder` holds an export that scenes know by the plain name.
[[nodiscard]] std::string usualExportName(const SceneLayer& layer, const ShaderTarget& target,
                                          const Path& folder);

[[nodiscard]] Result<ShaderExport> exportShader(const Scene& scene, const SceneLayer& layer,
                                                const ShaderSettings& settings);

}  // namespace zoetrope
