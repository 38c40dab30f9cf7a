// Offers, over the preview, to use the maps that lie beside a sheet which has just been opened.
#include <set>

#include "editor/edits/material_edits.h"
#include "ui/app.h"
#include "ui/material/choose_material.h"
#include "ui/pages.h"

namespace zoetrope {
namespace {

class MapsOfferPanel : public Panel {
public:
    void update(App& app) override {
        const SceneLayer* layer = app.editor.layer();
        const SheetPtr sheet = layer ? layer->sheet : nullptr;
        const Path file = sheet ? layer->settings.sheet.files.front() : Path();
        if (std::exchange(file_, file) != file)
            maps_ = sheet && !isBuiltin(file) ? findMapsBeside(*sheet) : Values();
        if (layer && !declined_.contains(file_)) offerMap(app, *layer);
    }

private:
    void offerMap(App& app, const SceneLayer& layer) {
        const bool forLight = maps_.contains("normal_map");
        const auto map = maps_.find(forLight ? "normal_map" : "motion_map");
        if (map == maps_.end() || layer.instance.values.contains(map->first)) return;
        if (forLight ? layer.instance.templateName != "sprite"
                     : layer.settings.frameBlend == FrameBlend::Motion)
            return;

        const auto accept = [&app, forLight] {
            forLight ? chooseTemplate(app.editor, "lit")
                     : chooseFrameBlend(app.editor, FrameBlend::Motion);
            app.showPage(kMaterialPage);
        };
        app.offer = {map->second.image.filename().string() + " lies beside this sheet",
                     forLight ? "Light it" : "Use motion", accept,
                     [this] { declined_.insert(file_); }};
    }

    Path file_;
    Values maps_;
    std::set<Path> declined_;
};

}  // namespace

std::unique_ptr<Panel> makeMapsOfferPanel() {
    return std::make_unique<MapsOfferPanel>();
}

}  // namespace zoetrope
