// The Render state section: how a layer meets what is behind it, and when it is drawn.
#include "ui/app.h"
#include "ui/layers/property_rows.h"
#include "ui/material/parameter_rows.h"

namespace zoetrope {

void drawRenderStatePanel(App& app) {
    const RenderState& state = app.editor.layer()->instance.state;
    if (!section("Render state", titleOf(nameOf(state.blend)))) return;
    propertyRows(app.editor, "Render state", [&](const Property& row) {
        if (row.name == "blend" && state.blend == Blend::Cutout) ParameterRows(app).row("cutoff");
    });
}

}  // namespace zoetrope
