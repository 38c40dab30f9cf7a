// The Render state section: how a layer meets what is behind it, and when it is drawn.
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/parameter_rows.h"
#include "ui/panel.h"

namespace zoetrope {
namespace {

class RenderStatePanel : public Panel {
public:
    void drawInspector(App& app) override {
        RenderState state = app.editor.layer()->instance.state;
        if (!section("Render state", true, titleOf(nameOf(state.blend)))) return;
        bool changed =
            combo("Blend", state.blend, {"Alpha", "Cutout", "Additive", "Multiply", "Opaque"},
                  "How the layer is combined with what is behind it.", Blend::Alpha);
        if (state.blend == Blend::Cutout) ParameterRows(app).row("cutoff");
        changed |= combo("Queue", state.queue, {"Background", "Main", "Foreground", "Overlay"},
                         "Earlier queues draw first, whatever the layers' order.", Queue::Main);
        changed |= slider("Queue offset", state.queueOffset,
                          {.min = -100,
                           .max = 100,
                           .initial = 0,
                           .help = "Higher draws later. Queues lie 1000 apart.",
                           .least = -10'000,
                           .most = 10'000});
        if (changed)
            app.editor.editInstance("Render state", [&](Instance& it) { it.state = state; });
    }
};

}  // namespace

std::unique_ptr<Panel> makeRenderStatePanel() {
    return std::make_unique<RenderStatePanel>();
}

}  // namespace zoetrope
