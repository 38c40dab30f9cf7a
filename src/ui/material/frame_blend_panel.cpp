// The Between frames section: cross-fade and motion vectors.
#include <set>

#include "assets/recipes/fit_motion.h"
#include "editor/edits/material_edits.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/choose_material.h"
#include "ui/material/parameter_rows.h"
#include "ui/panel.h"

namespace zoetrope {
namespace {

// Null until the layer has one and it has been read.
SheetPtr motionMapOf(const SceneLayer& layer) {
    const auto map = layer.images.find("motion_map");
    return layer.sheet && layer.settings.frameBlend == FrameBlend::Motion &&
                   map != layer.images.end()
               ? map->second
               : nullptr;
}

void applyFit(Editor& editor, int layerId, const MotionFit& fit) {
    const SceneLayer* layer = editor.scene().findLayer(layerId);
    if (!layer) return;
    editor.edit("Fit motion", [&](Document& document) {
        Instance* instance = document.findInstance(layer->instance.id);
        for (const auto& [name, number] : {std::pair("motion_strength", fit.strength),
                                           {"motion_flip_green", float(fit.flipGreen)}}) {
            const Parameter* parameter = findParameter(layer->material->parameters, name);
            if (instance && parameter)
                setValue(instance->values, *parameter,
                         Value::of(parameter->type, {number, 0, 0, 0}));
        }
    });
    editor.endGesture();
    editor.messages.say(fmt::format("The frames line up at a strength of {:g}{}", fit.strength,
                                    fit.flipGreen ? ", with green flipped" : ""));
}

void startFitting(Editor& editor) {
    const SceneLayer& layer = *editor.layer();
    // Vectors point to the next frame of the sheet, whichever way the clip plays.
    std::set<int> frames;
    for (const Playlist::Step& step : layer.playlists.front().steps) frames.insert(step.frame);
    editor.jobs.start(
        "Fitting motion", [&editor, layer, frames, opened = editor.documentsOpened()](Progress&) {
            const auto fit =
                fitMotion(*layer.sheet, *motionMapOf(layer), {frames.begin(), frames.end()});
            return [&editor, id = layer.settings.id, fit, opened] {
                if (opened != editor.documentsOpened()) return;
                if (fit) return applyFit(editor, id, *fit);
                editor.messages.say(
                    "No strength makes this map line the frames up. Is it this sheet's?");
            };
        });
}

void strengthRow(Editor& editor) {
    const SceneLayer& layer = *editor.layer();
    const Parameter* parameter = findParameter(layer.material->parameters, "motion_strength");
    if (!parameter) return;
    Value value = parameter->valueIn(layer.instance.values);
    // Most maps need a few hundredths, so the track gives those room.
    if (slider("Strength", value.numbers.x,
               {.initial = parameter->initial.numbers.x,
                .help = parameter->help,
                .decimals = 3,
                .curve = 3,
                .least = -100,
                .most = 100}))
        editor.editInstance("Motion strength",
                            [&](Instance& it) { setValue(it.values, *parameter, value); });
}

class FrameBlendPanel : public Panel {
public:
    // A map that the user has just chosen is fitted, unless they have set a strength.
    void update(App& app) override {
        const SceneLayer* layer = app.editor.layer();
        if (!layer) return;
        const std::pair subject(app.editor.documentsOpened(), layer->settings.id);
        const bool hasMap = motionMapOf(*layer) != nullptr;
        const bool isSame = std::exchange(subject_, subject) == subject;
        const bool isNew = !std::exchange(hadMap_, hasMap) && hasMap;
        if (isSame && isNew && !layer->instance.values.contains("motion_strength") &&
            app.editor.history().redoLabel().empty())
            startFitting(app.editor);
    }

    void drawInspector(App& app) override {
        const SceneLayer& layer = *app.editor.layer();
        const Choices titles{"None", "Fade", "Motion"};
        FrameBlend blend = layer.settings.frameBlend;
        if (!section("Between frames", true, blend == FrameBlend::None ? "" : titles[int(blend)]))
            return;
        if (segmented("Blending", blend, titles,
                      "Fade mixes each frame with the next. Motion also slides them along a map "
                      "of motion vectors, which leaves no ghosts.",
                      FrameBlend::None)) {
            chooseFrameBlend(app.editor, blend);
        }
        if (layer.settings.frameBlend != FrameBlend::Motion) return;
        const ParameterRows rows(app);
        rows.row("motion_map");
        if (!motionMapOf(layer)) return paragraph("Without a map, this only fades.");
        strengthRow(app.editor);
        rows.row("motion_flip_green");
        const float widthPx = beginRow("Fit");
        if (button("Line the frames up",
                   "Finds the strength and the green flip that leave the least ghosting.",
                   Emphasis::Plain, widthPx))
            startFitting(app.editor);
        endRow();
    }

private:
    std::pair<int, int> subject_;  // The document and the layer that `hadMap_` is about.
    bool hadMap_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeFrameBlendPanel() {
    return std::make_unique<FrameBlendPanel>();
}

}  // namespace zoetrope
