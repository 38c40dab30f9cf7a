// File > Export animation.
#include <algorithm>

#include "export/export.h"
#include "export/loop_length.h"
#include "ui/export/picture_dialog.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

// A character's clips are exported one after another, so each gets a name of its own.
std::string subjectOf(const Scene& scene) {
    if (scene.layers.size() != 1 || scene.layers[0].playlists.size() != 1) return "animation";
    const std::string& clip = scene.layers[0].playlists[0].clip;
    return clip.empty() || clip == "all" ? "animation" : clip;
}

std::string howItRepeats(const Scene& scene, const ExportPlan& plan) {
    if (plan.plays > 0 && !plan.encoder->holdsPlays) return "";
    if (plan.plays == 1) return "  ·  plays once";
    if (plan.plays > 1) return fmt::format("  ·  plays {} times", plan.plays);
    if (plan.settings.duration) return "";
    return clipsJoinUp(scene) ? "  ·  loops seamlessly" : "  ·  jumps where it starts again";
}

class AnimationDialog : public PictureDialog {
public:
    AnimationDialog() : PictureDialog("Export animation", "Ctrl+E") {}

private:
    void prepare(App& app, bool fresh) override {
        const auto loop = loopLength(app.editor.scene());
        loops_ = loop.has_value();
        followCanvas(app.editor.document(), fresh);
        if (fresh || output == suggested_) {
            output = suggested_ = suggestOutput(
                app,
                fmt::format("-{}{}", subjectOf(app.editor.scene()), encoders()[format_].ending));
        }
        if (fresh) {
            ownDuration_ = ownRate_ = ownPlays_ = false;
            seconds_ = 4;
        }
        if (loop && !ownDuration_)
            seconds_ = std::max(std::round(100 * toSeconds(*loop)), 1.0) / 100;
    }

    bool formatRow() {
        Choices names;
        for (const Encoder& encoder : encoders()) names.emplace_back(encoder.name);
        const auto typed = encoderFor(output);
        if (typed) format_ = int(*typed - encoders().data());
        const std::string_view before = encoders()[format_].ending;
        if (!combo("Format", format_, names)) return false;
        std::string name = output.filename().string();
        name = name.ends_with(before) ? name.substr(0, name.size() - before.size())
                                      : output.stem().string();
        const bool wasSuggested = output == suggested_;
        output.replace_filename(name.append(encoders()[format_].ending));
        if (wasSuggested) suggested_ = output;
        return true;
    }

    bool drawSettings(App& app) override {
        bool changed = formatRow();
        changed |= outputRow(app, extensionOf(fmt::format("a{}", encoders()[format_].ending)));
        changed |= canvasRows();
        changed |= slider("Duration", seconds_,
                          {.min = 0.1,
                           .max = 30,
                           .unit = "s",
                           .help = loops_ ? "Unticked, one whole loop."
                                          : "What moves here does not repeat within 30 s.",
                           .curve = 2,
                           .least = 0.001,
                           .most = 3600,
                           .enabled = loops_ ? &ownDuration_ : nullptr});
        changed |= slider("Rate", rate_,
                          {.min = 1,
                           .max = 60,
                           .unit = "fps",
                           .help = "Unticked, the clip's own timing, or 50 where things glide.",
                           .decimals = 0,
                           .least = kMinExportRate,
                           .most = kMaxExportRate,
                           .enabled = &ownRate_});
        if (!encoders()[format_].holdsPlays) return changed;
        changed |= slider(
            "Repeat", plays_,
            {.max = 10,
             .help =
                 "How often a viewer plays the file; 0 is for ever. Unticked, as the clip does.",
             .most = kMaxPlays,
             .enabled = &ownPlays_});
        return changed;
    }

    [[nodiscard]] Result<ExportPlan> planFor(const Scene& scene) const {
        ExportSettings settings{.output = absolutePath(output)};
        if (ownDuration_ || !loops_) settings.duration = fromSeconds(seconds_);
        if (ownRate_) settings.rate = rate_;
        if (ownPlays_ && encoders()[format_].holdsPlays) settings.plays = plays_;
        return planExport(scene, settings);
    }

    void plan(App& app) override {
        const Scene scene = exportedScene(app);
        outcome = planFor(scene).map([&](const ExportPlan& plan) {
            if (!ownPlays_) plays_ = plan.plays;
            if (!ownRate_) {
                const double rate = double(plan.times.size() - 1) / toSeconds(plan.times.back());
                rate_ = std::clamp(std::round(rate), 1.0, kMaxExportRate);
            }
            Notices notices = plan.notices;
            if (plan.encoder->ending == ".mp4" && scene.background.a < 255)
                notices.emplace_back("MP4 has no transparency: choose a colour, or it is black.");
            return Outcome{fmt::format("{} × {} px  ·  {}  ·  {:.3g} s{}", scene.outputPx.x,
                                       scene.outputPx.y, counted(plan.times.size() - 1, "frame"),
                                       toSeconds(plan.times.back()), howItRepeats(scene, plan)),
                           notices, plan.overwrites};
        });
    }

    Result<Write> start(App& app, bool force) override {
        const Scene scene = exportedScene(app);
        TRY_ASSIGN(ExportPlan plan, planFor(scene));
        plan.settings.force = force;
        return withContext([scene, plan](Progress& progress) {
            progress.fraction = 0;
            return exportAnimation(scene, plan, [&](float share) {
                progress.fraction = share;
                return !progress.cancelled;
            });
        });
    }

    Path suggested_;
    int format_ = 0;
    bool loops_ = true;
    bool ownDuration_ = false;
    double seconds_ = 4;
    bool ownRate_ = false;
    double rate_ = 30;
    bool ownPlays_ = false;
    int plays_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeAnimationDialog() {
    return std::make_unique<AnimationDialog>();
}

}  // namespace zoetrope
