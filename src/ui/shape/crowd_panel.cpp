// The Crowd section: its parameters, and the clips that members choose from.
#include <algorithm>

#include "material/library.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/parameter_rows.h"
#include "ui/panel.h"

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

class CrowdPanel : public Panel {
public:
    void drawInspector(App& app) override {
        if (app.editor.layer()->shape != Shape::Crowd || !section("Crowd", true)) return;
        std::vector<Parameter> parameters = crowdParameters();
        for (Parameter& parameter : parameters) {
            if (parameter.group == "Crowd") parameter.group.clear();
        }
        ParameterRows(app, ParameterRows::Owner::Crowd).groups(parameters);
        clipRows(app.editor);
    }
};

}  // namespace

std::unique_ptr<Panel> makeCrowdPanel() {
    return std::make_unique<CrowdPanel>();
}

}  // namespace zoetrope
