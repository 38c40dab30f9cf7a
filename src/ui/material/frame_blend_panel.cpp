// The Between frames section: cross-fade and motion vectors.
#include "core/text.h"
#include "editor/edits/material_edits.h"
#include "ui/app.h"
#include "ui/layers/property_rows.h"
#include "ui/material/choose_material.h"
#include "ui/material/parameter_rows.h"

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

void applyFit(Editor& editor, const SceneLayer& layer, const FitMotion::Product& fit) {
    editor.edit("Fit motion", [&](Document& document) {
        if (Instance* instance = document.findInstance(layer.instance.id))
            applyMotionFit(*instance, *layer.material, fit);
    });
    editor.endGesture();
    editor.messages.say(fmt::format("The frames line up at a strength of {:g}{}", fit.strength,
                                    fit.flipGreen ? ", with green flipped" : ""));
}

void startFitting(Editor& editor) {
    const auto work = [&editor, layer = *editor.layer()](Progress& progress) -> Jobs::Finish {
        Assets assets;
        const auto fit = Loader(assets, &progress).get(layer.motionToFit());
        if (progress.cancelled) return {};
        return [&editor, layer, fit] {
            if (fit) return applyFit(editor, layer, *fit);
            editor.messages.say(capitalised(fit.error().message));
        };
    };
    editor.startJob("Fitting motion", work);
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
        const Property& blending = property("frame_blend");
        const int blend = int(layer.settings.frameBlend);
        if (!section("Between frames", blend ? blending.control.titles[blend] : "")) return;
        if (const auto chosen = propertyControl(app.editor, blending))
            chooseFrameBlend(app.editor, *fromName<FrameBlend>(*chosen->text()));
        propertyRows(app.editor, "Between frames");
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
