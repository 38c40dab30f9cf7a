// The Shape section: one sprite, a ribbon, a crowd or a scatter.
#include "core/limits.h"
#include "editor/edits/layer_edits.h"
#include "editor/edits/material_edits.h"
#include "material/library.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/light_panel.h"
#include "ui/material/parameter_rows.h"
#include "ui/panel.h"

namespace zoetrope {
namespace {

void kindRow(App& app) {
    Editor& editor = app.editor;
    const SceneLayer& layer = *editor.layer();
    Shape kind = layer.shape;
    if (!segmented("##Kind", kind, {"Sprite", "Ribbon", "Crowd", "Scatter"},
                   "A ribbon bends the picture along a path, a crowd fills the path with people, "
                   "and a scatter strews sprites over the canvas."))
        return;
    editor.edit("Shape", [&](Document& document) {
        chooseShape(document, editor.scene(), layer.settings.id, kind);
        carryPointLights(document, editor.scene().sizePx, document.layers.size() == 1);
        // That template is `sprite` with the shape forced.
        std::string& name = document.findInstance(layer.instance.id)->templateName;
        if (name == "crowd" && layersUsing(document, layer.instance.id) == 1) name = "sprite";
    });
}

void scatterRows(App& app) {
    int count = app.editor.layer()->settings.shape.scatterCount;
    float sizePx = app.editor.layer()->settings.shape.scatterSizePx;
    bool changed = slider("Count", count,
                          {.min = 1,
                           .max = 100'000,
                           .initial = LayerShape().scatterCount,
                           .help = "How many sprites. Type up to a million.",
                           .curve = 4,
                           .most = kMaxScatter});
    changed |= heightRow(sizePx, app.editor.layer()->frameSizePx.y);
    ParameterRows(app, ParameterRows::Owner::Crowd).row(*findParameter(crowdParameters(), "seed"));
    if (!changed) return;
    app.editor.editLayer("Scatter", [&](Layer& layer) {
        layer.shape.scatterCount = count;
        layer.shape.scatterSizePx = sizePx;
    });
}

class ShapePanel : public Panel {
public:
    void drawInspector(App& app) override {
        const Shape shape = app.editor.layer()->shape;
        if (!section("Shape", true, titleOf(nameOf(shape)))) return;
        kindRow(app);
        if (shape == Shape::Scatter) scatterRows(app);
        if (shape == Shape::Ribbon && !app.editor.layer()->settings.scroll.on.x)
            paragraph("Scroll along U to make it flow.");
    }
};

}  // namespace

std::unique_ptr<Panel> makeShapePanel() {
    return std::make_unique<ShapePanel>();
}

}  // namespace zoetrope
