#include "ui/export/picture_dialog.h"

#include <glm/common.hpp>

#include "render/context.h"
#include "ui/gui/widgets.h"

namespace zoetrope {

void PictureDialog::followCanvas(const Document& document, bool fresh) {
    if (std::exchange(documents_, document.canvas) == document.canvas && !fresh) return;
    canvas_ = document.canvas;
    hasColor_ = canvas_.background.a > 0;
}

bool PictureDialog::canvasRows() {
    bool changed = slider("Scale", canvas_.scale,
                          {.min = 1,
                           .max = 12,
                           .initial = 1,
                           .unit = "×",
                           .help = "Whole numbers keep pixel art exact. Type any other.",
                           .decimals = canvas_.scale == std::round(canvas_.scale) ? 0 : 2,
                           .least = 0.01,
                           .most = 256});
    if (segmented("Background", hasColor_, {"Transparent", "Colour"})) {
        canvas_.background.a = hasColor_ ? 255 : 0;
        changed = true;
    }
    if (hasColor_) changed |= colorRow("Colour", canvas_.background);
    return changed;
}

Scene PictureDialog::exportedScene(const App& app) const {
    Scene scene = app.editor.scene();
    scene.background = canvas_.background;
    scene.outputPx = glm::max(glm::round(glm::dvec2(scene.sizePx) * canvas_.scale), 1.0);
    return scene;
}

Result<ExportDialog::Write> PictureDialog::withContext(Write draw) {
    TRY_ASSIGN(const std::shared_ptr<HeadlessContext> context, HeadlessContext::create());
    return [context, draw = std::move(draw)](Progress& progress) -> Result<Notices> {
        TRY(context->makeCurrent());
        Result<Notices> notices = draw(progress);
        context->release();
        return notices;
    };
}

}  // namespace zoetrope
