#include "export/export.h"

#include <algorithm>
#include <set>

#include "encoders/own_files.h"
#include "encoders/png.h"
#include "export/frame_times.h"
#include "export/loop_length.h"
#include "render/capture.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMixedProfiles =
    "the layers have different colour profiles, so the export has none";

// Thousands of frames may be exported from thousands of files, so only those that were changed at
// the same moment are compared.
Result<void> checkNoneIsASource(const Scene& scene, const std::vector<Path>& outputs) {
    std::error_code missing;
    std::set<fs::file_time_type> moments;
    for (const Path& source : scene.sourceFiles())
        moments.insert(fs::last_write_time(source, missing));
    for (const Path& output : outputs) {
        if (moments.contains(fs::last_write_time(resolvedPath(output), missing)))
            TRY(scene.checkNotASource(output));
    }
    return {};
}

bool addsLightToNothing(const Scene& scene) {
    const auto adds = [](const SceneLayer* it) {
        return it->instance.state.blend == Blend::Additive;
    };
    return scene.background.a < 255 && std::ranges::any_of(shownLayers(scene), adds);
}

std::string animationName(const Scene& scene, const Path& output) {
    const auto layers = shownLayers(scene);
    const std::string clip = layers.size() == 1 ? layers[0]->playlists.front().clip : "";
    return clip.empty() ? output.stem().string() : clip;
}

// The folders that writing `output` will make, innermost first.
std::vector<Path> missingFolders(const Path& output) {
    std::vector<Path> folders;
    std::error_code error;
    for (Path folder = output.parent_path();
         fs::symlink_status(folder, error).type() == fs::file_type::not_found &&
         folder.has_filename();
         folder = folder.parent_path()) {
        folders.push_back(folder);
    }
    return folders;
}

}  // namespace

Result<ExportPlan> planExport(const Scene& scene, const ExportSettings& settings) {
    TRY(scene.check());
    ExportPlan plan{.settings = settings,
                    .plays = settings.plays.value_or(playCount(scene, !settings.duration))};
    TRY_ASSIGN(plan.encoder, encoderFor(settings.output));
    TRY_ASSIGN(const Nanos length,
               settings.duration ? Result<Nanos>(*settings.duration) : loopLength(scene));
    TRY_ASSIGN(plan.times, frameTimes(scene, settings, *plan.encoder, length, plan.notices));

    std::vector<Path> existing = plan.encoder->files(settings.output, int(plan.times.size()) - 1);
    std::erase_if(existing, [](const Path& file) { return !fileExists(resolvedPath(file)); });
    TRY(checkNoneIsASource(scene, existing));
    for (const Path& file : existing) {
        const bool isHarmless = file == settings.output || isAsExported(resolvedPath(file));
        (isHarmless ? plan.overwrites.harmless : plan.overwrites.precious).push_back(file);
    }
    if (settings.plays && !plan.encoder->holdsPlays) {
        plan.notices.emplace_back(
            "this format holds no repeat count; for more passes, give a longer duration");
    }
    if (!scene.colorTags()) plan.notices.emplace_back(kMixedProfiles);
    if (addsLightToNothing(scene)) {
        plan.notices.emplace_back(
            "a file cannot hold additive light, so it looks right only over black; set a "
            "background");
    }
    return plan;
}

Result<Notices> exportStill(const Scene& scene, const Moment& moment, const Path& output) {
    TRY(scene.checkNotASource(output));
    Renderer renderer;
    const PreparedScene prepared = renderer.prepare(scene);
    TRY(prepared.scene().check());
    TRY_ASSIGN(const Image image, Capture().draw(renderer, prepared, moment));
    TRY(writeFile(output, encodePng(image, scene.colorTags().value_or(ColorTags()))));
    return scene.colorTags() ? Notices() : Notices{kMixedProfiles};
}

Result<Notices> exportAnimation(const Scene& scene, const ExportPlan& plan,
                                const ExportProgress& progress) {
    const Path& output = plan.settings.output;
    TRY(plan.overwrites.check(plan.settings.force));
    Renderer renderer;
    const PreparedScene prepared = renderer.prepare(scene);
    TRY(prepared.scene().check());
    Capture capture;
    const Animation animation{
        .name = animationName(scene, output),
        .sizePx = scene.outputPx,
        .times = plan.times,
        .plays = plan.plays,
        .colorTags = scene.colorTags().value_or(ColorTags()),
        .draw =
            [&](int frame) {
                return capture.draw(renderer, prepared, {plan.settings.start + plan.times[frame]});
            },
        .progress = [&](float share) -> Result<void> {
            if (progress(share)) return {};
            return fail("the export was cancelled, and {} was not written", output.string());
        }};

    const std::vector<Path> newFolders = missingFolders(output);
    Result<Notices> notices = plan.encoder->write(animation, output);
    if (notices) {
        notices->insert(notices->begin(), plan.notices.begin(), plan.notices.end());
    } else {
        std::error_code notEmpty;
        for (const Path& folder : newFolders) fs::remove(folder, notEmpty);
    }
    return notices;
}

}  // namespace zoetrope
