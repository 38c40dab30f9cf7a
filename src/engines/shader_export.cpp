#include "engines/shader_export.h"

#include "engines/targets/targets.h"

namespace zoetrope {

Result<ShaderExport> exportShader(const Scene& scene, const SceneLayer& layer, ShaderTarget target,
                                  Nanos start) {
    constexpr std::array kWriters{writeGlslFolder, writeGodotFolder, writeUnityFolder,
                                  writeLoveFolder, writeWebPage};
    TRY_ASSIGN(Effect effect, makeEffect(scene, layer, start));
    Files files = kWriters[size_t(target)](effect);
    // The page holds its own images and notes.
    if (target != ShaderTarget::Web) {
        files.push_back({"README.md", writeReadme(effect, target)});
        for (ImageInput& image : effect.images) files.push_back({image.file, std::move(image.png)});
    }
    return ShaderExport{std::move(files), std::move(effect.limits)};
}

Result<void> writeShaderExport(const ShaderExport& exported, const Scene& scene,
                               const Path& folder) {
    for (const ExportedFile& file : exported.files) TRY(scene.checkNotASource(folder / file.name));
    std::vector<PendingFile> written;
    for (const ExportedFile& file : exported.files) {
        TRY_ASSIGN(PendingFile pending, PendingFile::create(folder / file.name));
        TRY(pending.write(file.bytes));
        TRY(pending.close());
        written.push_back(std::move(pending));
    }
    for (PendingFile& pending : written) TRY(pending.commit());
    return {};
}

}  // namespace zoetrope
