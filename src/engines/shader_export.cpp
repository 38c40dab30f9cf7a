#include "engines/shader_export.h"

#include "engines/targets/targets.h"

namespace zoetrope {

using namespace engines;

std::span<const ShaderTarget> shaderTargets() {
    static constexpr ShaderTarget kTargets[] = {
        {"glsl", "GLSL", writeGlslFolder},
        {"godot", "Godot", writeGodotFolder},
        {"unity", "Unity", writeUnityFolder, false, unityShaderFileOf},
        {"love", "LÖVE", writeLoveFolder},
        {"web", "Web", writeWebPage, true},
    };
    return kTargets;
}

std::string shaderTargetNames() {
    std::string names;
    for (const ShaderTarget& it : shaderTargets()) names.append("|").append(it.name);
    return names.substr(1);
}

std::string usualExportName(const SceneLayer& layer, const ShaderTarget& target,
                            const Path& folder) {
    std::string name = layer.settings.name;
    if (!target.mainFileOf || fileExists(folder / target.mainFileOf(fileNameOf(name)))) return name;
    const Playback& playback = layer.settings.playback;
    const std::string frames = playback.heldFrame.value_or(playback.clip);
    if (!frames.empty()) name += " " + frames;
    if (playback.first) name += fmt::format(" from {}", *playback.first);
    const std::string material = Path(layer.instance.templateName).stem().string();
    if (material != "sprite") name += " " + material;
    // File names are cut short, and must still differ.
    if (name.size() > kLongestFileName && name != layer.settings.name)
        name.insert(0, "e" + digestOf(name).substr(0, 4) + " ");
    return name;
}

Result<ShaderExport> exportShader(const Scene& scene, const SceneLayer& layer,
                                  const ShaderSettings& settings) {
    TRY_ASSIGN(Effect effect, makeEffect(scene, layer, settings));
    Files files = settings.target.write(effect);
    if (!settings.target.isOneFile) {
        files.push_back({"README.md", writeReadme(effect, settings.target.name)});
        for (ImageInput& image : effect.images) files.push_back({image.file, std::move(image.png)});
    }
    return ShaderExport{std::move(files), std::move(effect.limits)};
}

}  // namespace zoetrope
