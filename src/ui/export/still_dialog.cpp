// File > Export still: one moment, as a PNG.
#include "export/export.h"
#include "ui/export/picture_dialog.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

class StillDialog : public PictureDialog {
public:
    StillDialog() : PictureDialog("Export still", "") {}

private:
    void prepare(App& app, bool fresh) override {
        shown_ = app.editor.moment;
        // A time that can be typed. Up, since a paused clip stands at the very start of its frame.
        shown_.time = (shown_.time + kMillisecond - 1) / kMillisecond * kMillisecond;
        seconds_ = toSeconds(shown_.time);
        followCanvas(app.editor.document(), fresh);
        if (fresh) output = suggestOutput(app, "-still.png");
    }

    bool drawSettings(App& app) override {
        bool changed = outputRow(app, ".png");
        changed |= canvasRows();
        changed |= slider("Time", seconds_,
                          {.max = 10,
                           .initial = toSeconds(shown_.time),
                           .unit = "s",
                           .help = "It starts at the moment that the preview showed.",
                           .decimals = 3,
                           .most = kMaxSeconds});
        return changed;
    }

    [[nodiscard]] Moment moment() const {
        return seconds_ == toSeconds(shown_.time) ? shown_ : Moment{fromSeconds(seconds_)};
    }

    [[nodiscard]] Result<Outcome> outcomeFor(const Scene& scene) const {
        TRY(scene.check());
        if (extensionOf(output) != ".png") return fail("a still's name ends in .png");
        TRY(scene.checkNotASource(output));
        return Outcome{
            .summary =
                fmt::format("{} × {} px  ·  at {} s", scene.outputPx.x, scene.outputPx.y, seconds_),
            .overwrites = {.harmless = std::vector<Path>(fileExists(output) ? 1 : 0, output)}};
    }

    void plan(App& app) override { outcome = outcomeFor(exportedScene(app)); }

    Result<Write> start(App& app, bool /*force*/) override {
        return withContext([scene = exportedScene(app), moment = moment(),
                            path = output](Progress&) -> Result<Notices> {
            return exportStill(scene, moment, path);
        });
    }

    Moment shown_;
    double seconds_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeStillDialog() {
    return std::make_unique<StillDialog>();
}

}  // namespace zoetrope
