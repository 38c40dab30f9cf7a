#include "engines/shader_export.h"

namespace zoetrope {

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
