// The Render state section: how a layer meets what is behind it, and when it is drawn.
#include "ui/app.h"
#include "ui/layers/property_rows.h"
#include "ui/material/parameter_rows.h"
#include "ui/panel.h"

namespace zoetrope {
namespace {

class RenderStatePanel : public Panel {
public:
    void drawInspector(App& app) override {
        const RenderState& state = app.editor.layer()->instance.state;
        if (!section("Render state", titleOf(nameOf(state.blend)))) return;
        propertyRows(app.editor, "Render state", [&](const Property& row) {
            if (row.name == "blend" && state.blend == Blend::Cutout)
                ParameterRows(app).row("cutoff");
        });
    }
};

}  // namespace

std::unique_ptr<Panel> makeRenderStatePanel() {
    return std::make_unique<RenderStatePanel>();
}

}  // namespace zoetrope
