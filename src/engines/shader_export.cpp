#include "engines/shader_export.h"

#include "engines/targets/targets.h"

namespace zoetrope {

using namespace engines;

std::string usualExportName(const SceneLayer& layer, ShaderTarget target, const Path& folder) {
    std::string name = layer.settings.name;
    if (target != ShaderTarget::Unity ||
        fileExists(folder / (unityClassOf(fileNameOf(name)) + ".shader")))
        return name;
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
    const ShaderTarget target = settings.target;
    constexpr std::array kWriters{writeGlslFolder, writeGodotFolder, writeUnityFolder,
                                  writeLoveFolder, writeWebPage};
    TRY_ASSIGN(Effect effect, makeEffect(scene, layer, settings));
    Files files = kWriters[size_t(target)](effect);
    // The page holds its own images and notes.
    if (target != ShaderTarget::Web) {
        files.push_back({"README.md", writeReadme(effect, target)});
        for (ImageInput& image : effect.images) files.push_back({image.file, std::move(image.png)});
    }
    return ShaderExport{std::move(files), std::move(effect.limits)};
}

}  // namespace zoetrope
