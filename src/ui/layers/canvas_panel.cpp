// The Canvas section: the size and background of the whole picture.
#include "ui/app.h"
#include "ui/layers/property_rows.h"

namespace zoetrope {

void drawCanvasPanel(App& app) {
    Editor& editor = app.editor;
    const glm::vec2 shownPx = editor.scene().sizePx;
    if (!section("Canvas", fmt::format("{:.0f} × {:.0f} px", shownPx.x, shownPx.y))) return;
    const Property& size = property("canvas.size");
    const std::optional<glm::ivec2>& own = editor.document().canvas.sizePx;
    glm::ivec2 sizePx = own.value_or(glm::ivec2(shownPx + 0.5f));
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

}  // namespace zoetrope
