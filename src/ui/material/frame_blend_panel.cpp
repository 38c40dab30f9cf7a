// The Between frames section: cross-fade and motion vectors.
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/choose_material.h"
#include "ui/material/parameter_rows.h"
#include "ui/panel.h"

namespace zoetrope {
namespace {

class FrameBlendPanel : public Panel {
public:
    void drawInspector(App& app) override {
        const SceneLayer& layer = *app.editor.layer();
        const Choices titles{"None", "Fade", "Motion"};
        FrameBlend blend = layer.settings.frameBlend;
        if (!section("Between frames", false, blend == FrameBlend::None ? "" : titles[int(blend)]))
            return;
        if (segmented("Blending", blend, titles,
                      "Fade mixes each frame with the next. Motion also slides them along a map "
                      "of motion vectors, which leaves no ghosts.",
                      FrameBlend::None)) {
            chooseFrameBlend(app.editor, blend);
        }
        if (layer.settings.frameBlend != FrameBlend::Motion) return;
        const ParameterRows rows(app);
        for (const char* name : {"motion_map", "motion_strength", "motion_flip_green"})
            rows.row(name);
        if (!layer.instance.values.contains("motion_map"))
            paragraph("Without a map, this only fades.");
    }
};

}  // namespace

std::unique_ptr<Panel> makeFrameBlendPanel() {
    return std::make_unique<FrameBlendPanel>();
}

}  // namespace zoetrope
