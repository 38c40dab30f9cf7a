// The Crowd section: its parameters, and the clips that members choose from.
#include <algorithm>

#include "editor/edits/material_edits.h"
#include "material/library.h"
#include "scene/shapes/on_path.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/parameter_rows.h"

namespace zoetrope {
namespace {

void clipRows(Editor& editor) {
    const SceneLayer& layer = *editor.layer();
    if (!layer.sheet || layer.sheet->clips.size() < 2 || !fold("Clips to choose from")) return;
    std::vector<std::string> chosen = layer.settings.shape.crowdClips;
    if (chosen.empty()) paragraph("With none ticked, everyone plays the layer's clip.");
    for (const Clip& clip : layer.sheet->clips) {
        bool on = std::ranges::count(chosen, clip.name) > 0;
        ImGui::PushID(&clip);
        if (checkbox(clip.name, on, "Each member keeps one of the ticked clips.")) {
            std::erase(chosen, clip.name);
            if (on) chosen.push_back(clip.name);
            editor.editLayer("Crowd's clips", [&](Layer& it) { it.shape.crowdClips = chosen; });
        }
        ImGui::PopID();
    }
}

// How many members all the ranks hold when they stand shoulder to shoulder.
double membersWithoutGaps(const Scene& scene, const SceneLayer& layer) {
    const auto samples = samplePath(scene, layer);
    if (samples.empty()) return 0;
    const int ranks = int(std::clamp(layer.crowdValue("rows"), 1.0f, 64.0f));
    double widthPx = std::max(layer.spriteSizePx().x, 0.01f);
    double members = 0;
    for (int rank = 0; rank < ranks; ++rank) {
        members += std::max(samples.back().distance / widthPx - 1, 0.0);
        widthPx *= std::clamp(layer.crowdValue("row_scale"), 0.1f, 1.0f);
    }
    return members;
}

void setCrowdValue(Editor& editor, const char* label, std::string_view name, float value) {
    const Parameter& parameter = *findParameter(crowdParameters(), name);
    editor.editLayer(label, [&](Layer& it) {
        setValue(it.shape.crowd, parameter, Value::of(parameter.type, {value, 0, 0, 0}));
    });
}

// The count is not a setting, as it follows from the gap; but it is what people have in mind.
void membersRow(Editor& editor) {
    const SceneLayer& layer = *editor.layer();
    const double packed = membersWithoutGaps(editor.scene(), layer);
    if (packed <= 0) return;
    double members = std::round(packed / std::max(1 + layer.crowdValue("gap"), 0.01f));
    if (!slider("Members", members,
                {.min = 1,
                 .max = std::ceil(10 * packed),
                 .help = "About how many are on the path. It sets the gap; for more room, lower "
                         "the height or add rows.",
                 .decimals = 0,
                 .curve = 2,
                 .most = std::ceil(100 * packed)}))
        return;
    setCrowdValue(editor, "Members", "gap", float(packed / members - 1));
}

}  // namespace

void drawCrowdPanel(App& app) {
    if (app.editor.layer()->shape != &kCrowd || !section("Crowd")) return;
    membersRow(app.editor);
    float heightPx = app.editor.layer()->crowdValue("height");
    if (heightRow(heightPx, app.editor.layer()->frameSizePx.y))
        setCrowdValue(app.editor, "Height", "height", heightPx);
    std::vector<Parameter> parameters = crowdParameters();
    std::erase_if(parameters, [](const Parameter& it) { return it.name == "height"; });
    for (Parameter& parameter : parameters) {
        if (parameter.group == "Crowd") parameter.group.clear();
    }
    ParameterRows(app, ParameterRows::Owner::Crowd).groups(parameters);
    clipRows(app.editor);
}

}  // namespace zoetrope
