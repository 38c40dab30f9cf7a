// The Canvas section: the size and background of the whole picture.
#include "ui/app.h"
#include "ui/layers/property_rows.h"

namespace zoetrope {
namespace {

void drawCanvas(Editor& editor) {
    const Property& size = property("canvas.size");
    const std::optional<glm::ivec2>& own = editor.document().canvas.sizePx;
    glm::ivec2 sizePx = own.value_or(glm::ivec2(editor.scene().sizePx + 0.5f));
    bool automatic = !own;
    const bool switched =
        checkbox("Fit frames", automatic, "Just large enough for each layer's frame.");
    const bool resized = numbers(size.control.label, sizePx,
                                 {.least = size.limits.min,
                                  .most = size.limits.max,
                                  .unit = size.control.unit,
                                  .help = size.help,
                                  .step = size.control.step});
    if (resized || switched) {
        editor.edit("Canvas size", [&](Document& it) {
            it.canvas.sizePx = automatic && switched ? std::nullopt : std::optional(sizePx);
        });
    }
    propertyRows(editor, "Canvas");
}

class CanvasPanel : public Panel {
public:
    void drawInspector(App& app) override {
        const glm::vec2 sizePx = app.editor.scene().sizePx;
        if (section("Canvas", fmt::format("{:.0f} × {:.0f} px", sizePx.x, sizePx.y)))
            drawCanvas(app.editor);
    }
};

}  // namespace

std::unique_ptr<Panel> makeCanvasPanel() {
    return std::make_unique<CanvasPanel>();
}

}  // namespace zoetrope
