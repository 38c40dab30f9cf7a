// The Canvas section: the size and background of the whole picture.
#include "core/limits.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

void drawCanvas(Editor& editor) {
    Canvas canvas = editor.document().canvas;
    const auto apply = [&](const char* label) {
        editor.edit(label, [&](Document& it) { it.canvas = canvas; });
    };
    const glm::ivec2 before = canvas.sizePx.value_or(glm::ivec2(editor.scene().sizePx + 0.5f));
    glm::ivec2 sizePx = before;
    bool automatic = !canvas.sizePx;
    const bool switched =
        checkbox("Fit frames", automatic, "Just large enough for each layer's frame.");
    if (numbers("Size", sizePx,
                {.least = 1,
                 .most = kMaxCanvasSidePx,
                 .unit = "px",
                 .help = "The picture's width and height, here and in exports.",
                 .step = 1}) ||
        switched) {
        canvas.sizePx = automatic && switched ? std::nullopt : std::optional(sizePx);
        apply("Canvas size");
    }
    const Rgba earlier = canvas.background;
    if (colorRow(
            "Background", canvas.background,
            "Part of the picture, so exports have it too. The backdrop in the View menu is not.",
            Rgba{})) {
        // Picking a hue for a clear background would otherwise seem to do nothing.
        if (earlier == Rgba{} && canvas.background.a == 0 && canvas.background != Rgba{})
            canvas.background.a = 255;
        apply("Background");
    }
}

class CanvasPanel : public Panel {
public:
    void drawInspector(App& app) override {
        const glm::vec2 sizePx = app.editor.scene().sizePx;
        if (section("Canvas", true, fmt::format("{:.0f} × {:.0f} px", sizePx.x, sizePx.y)))
            drawCanvas(app.editor);
    }
};

}  // namespace

std::unique_ptr<Panel> makeCanvasPanel() {
    return std::make_unique<CanvasPanel>();
}

}  // namespace zoetrope
