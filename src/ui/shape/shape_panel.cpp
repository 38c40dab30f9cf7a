// The Shape section: one sprite, a ribbon, a crowd or a scatter.
#include <algorithm>

#include "editor/edits/layer_edits.h"
#include "editor/edits/material_edits.h"
#include "ui/app.h"
#include "ui/layers/property_rows.h"
#include "ui/material/light_panel.h"
#include "ui/material/parameter_rows.h"

namespace zoetrope {
namespace {

void kindRow(App& app) {
    Editor& editor = app.editor;
    const SceneLayer& layer = *editor.layer();
    std::vector<const Shape*> offered;
    Choices titles;
    std::string help;
    for (const Shape* shape : shapes()) {
        if (shape->isMesh) continue;
        offered.push_back(shape);
        titles.push_back(titleOf(shape->name));
        help += fmt::format("{} ", shape->help);
    }
    int index = int(std::ranges::find(offered, layer.shape) - offered.begin());
    if (!segmented("##Kind", index, titles, help)) return;
    const Shape& kind = *offered[index];
    editor.edit("Shape", [&](Document& document) {
        chooseShape(document, editor.scene(), layer.settings.id, kind);
        carryPointLights(document, editor.scene().sizePx, document.layers.size() == 1);
        // That template is `sprite` with the shape forced.
        std::string& name = document.findInstance(layer.instance.id)->templateName;
        if (name == "crowd" && layersUsing(document, layer.instance.id) == 1) name = "sprite";
    });
}

void scatterRows(App& app) {
    float sizePx = app.editor.layer()->settings.shape.scatterSizePx;
    if (heightRow(sizePx, app.editor.layer()->frameSizePx.y))
        app.editor.editLayer("Height", [&](Layer& it) { it.shape.scatterSizePx = sizePx; });
    ParameterRows(app, ParameterRows::Owner::Crowd).row(kScatter.parameters().front());
}

}  // namespace

void drawShapePanel(App& app) {
    const Shape* shape = app.editor.layer()->shape;
    if (!section("Shape", titleOf(shape->name))) return;
    kindRow(app);
    propertyRows(app.editor, titleOf(shape->name));
    if (shape == &kScatter) scatterRows(app);
    if (shape == &kRibbon && !app.editor.layer()->settings.scroll.on.x)
        paragraph("Scroll along U to make it flow.");
}

}  // namespace zoetrope
