// zoetrope render: one moment, as a PNG.
#include "cli/commands.h"
#include "export/export.h"
#include "render/context.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

// Where a clip's frames differ in size, a still of it is as large as the one frame that it shows.
void fitToShownFrame(Job& job) {
    const SceneLayer& layer = job.scene.layers.front();
    if (job.scene.layers.size() > 1 || job.document.canvas.sizePx || !layer.sheet ||
        !layer.shape->isSingle || layer.settings.frameBlend != FrameBlend::None) {
        return;
    }
    const Frame& frame = layer.sheet->frames[shownFrame(layer, {job.time})];
    if (frame.sizePx == layer.frameSizePx || layer.settings.scroll.wraps() != glm::bvec2(false))
        return;
    job.document.layers.front().playback.heldFrame = frame.name;
    job.scene = resolveScene(job.document, job.assets);
}

Result<void> render(Job& job, const Path& output) {
    fitToShownFrame(job);
    TRY_ASSIGN(const auto context, HeadlessContext::create());
    TRY(context->makeCurrent());
    TRY_ASSIGN(const Notices notices, exportStill(job.scene, {job.time}, output));
    for (const std::string& message : notices) notice(message);
    return {};
}

}  // namespace

int runRender(const Arguments& arguments) {
    const Path output = *arguments.text("--output");
    if (extensionOf(output) != ".png") {
        return report(
            {fmt::format("--output: render writes a PNG, and '{}' is not one; see zoetrope export",
                         output.string())},
            kWrongCommandLine);
    }
    auto job = openJob(arguments);
    return job ? report(*job, render(*job, output)) : job.error();
}

}  // namespace zoetrope
