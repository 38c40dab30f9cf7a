// File > Export still: one moment, as a PNG.
#include "encoders/png.h"
#include "render/capture.h"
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
                           .help = "It starts at the moment that the preview showed. Any other "
                                   "gives what zoetrope render --time does.",
                           .decimals = 3,
                           .most = kMaxSeconds});
        return changed;
    }

    [[nodiscard]] Result<Outcome> outcomeFor(const Scene& scene) const {
        TRY(scene.check());
        if (extensionOf(output) != ".png") return fail("a still's name ends in .png");
        TRY(scene.checkNotASource(output));
        return Outcome{.summary = fmt::format("{} × {} px", scene.outputPx.x, scene.outputPx.y),
                       .replaced = std::vector<Path>(fileExists(output) ? 1 : 0, output)};
    }

    void plan(App& app) override { outcome = outcomeFor(exportedScene(app)); }

    Result<Write> start(App& app) override {
        const Moment moment =
            seconds_ == toSeconds(shown_.time) ? shown_ : Moment{fromSeconds(seconds_)};
        return withContext(
            [scene = exportedScene(app), moment, path = output](Progress&) -> Result<Notices> {
                Renderer renderer;
                const PreparedScene prepared = renderer.prepare(scene);
                TRY(prepared.scene().check());
                TRY_ASSIGN(const Image image, Capture().draw(renderer, prepared, moment));
                TRY(writeFile(path, encodePng(image)));
                return Notices();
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
