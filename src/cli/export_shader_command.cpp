// zoetrope export-shader: one layer's material, as a folder for an engine.
#include <algorithm>

#include "cli/commands.h"
#include "engines/export_folder.h"
#include "render/context.h"
#include "render/renderer.h"

namespace zoetrope {
namespace {

// Here an error names the user's own file and line, which no engine could.
Result<void> checkCompiles(Scene scene, SceneLayer layer) {
    const auto context = HeadlessContext::create();
    if (!context) {
        notice("the material is not checked, since " + context.error().message);
        return {};
    }
    TRY((*context)->makeCurrent());
    layer.settings.visible = true;
    scene.layers = {std::move(layer)};
    scene.problems.clear();
    Renderer renderer;
    return renderer.prepare(std::move(scene)).scene().check();
}

Result<void> exportLayer(const Job& job, const ShaderTarget& target, const Arguments& arguments) {
    const Path folder = *arguments.text("--output");
    const SceneLayer& layer = *job.scene.findLayer(job.layerId);
    const bool isUsers = job.document.templates.contains(layer.instance.templateName) ||
                         !isBuiltin(templatePath(layer.instance.templateName));
    if (isUsers) TRY(checkCompiles(job.scene, layer));
    const std::string name =
        arguments.text("--name").value_or(usualExportName(layer, target, folder));
    TRY_ASSIGN(const ShaderExport exported,
               exportShader(job.scene, layer, {target, name, job.time}));
    TRY(writeFolder(exported, job.scene, folder, arguments.has("--force")));
    for (const std::string& limit : exported.limits) notice(limit);
    return {};
}

}  // namespace

int runExportShader(const Arguments& arguments) {
    const std::string name = *arguments.text("--target");
    const auto target = std::ranges::find(shaderTargets(), name, &ShaderTarget::name);
    if (target == shaderTargets().end()) {
        return report({fmt::format("--target: '{}' is not one of {}", name, shaderTargetNames())},
                      kWrongCommandLine);
    }
    const auto job = openJob(arguments);
    return job ? report(*job, exportLayer(*job, *target, arguments)) : job.error();
}

}  // namespace zoetrope
