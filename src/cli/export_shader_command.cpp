// zoetrope export-shader: one layer's material, as a folder for an engine.
#include "cli/commands.h"
#include "core/names.h"
#include "engines/shader_export.h"

namespace zoetrope {
namespace {

Result<void> exportLayer(const Job& job, ShaderTarget target, const Path& folder) {
    TRY_ASSIGN(const ShaderExport exported,
               exportShader(job.scene, *job.scene.findLayer(job.layerId), target, job.time));
    TRY(writeShaderExport(exported, job.scene, folder));
    for (const std::string& limit : exported.limits) notice(limit);
    return {};
}

}  // namespace

int runExportShader(const Arguments& arguments) {
    const std::string name = *arguments.text("--target");
    const auto target = fromName<ShaderTarget>(name);
    if (!target) {
        return report(
            {fmt::format("--target: '{}' is not one of {}", name, choicesOf<ShaderTarget>())},
            kWrongCommandLine);
    }
    const auto job = openJob(arguments);
    return job ? report(exportLayer(*job, *target, *arguments.text("--output"))) : job.error();
}

}  // namespace zoetrope
