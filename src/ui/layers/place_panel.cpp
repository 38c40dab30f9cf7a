// Where a layer stands and how large it is: the Place section, and dragging in the preview.
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "editor/edits/layer_edits.h"
#include "ui/app.h"
#include "ui/gui/handles.h"
#include "ui/layers/property_rows.h"

namespace zoetrope {
namespace {

class PlacePanel : public Panel {
public:
    void drawInspector(App& app) override {
        if (section("Place")) propertyRows(app.editor, "Place");
    }

    // A lone layer stays where it is, so that dragging pans.
    void drawOverlay(App& app, PreviewSurface& surface) override {
        Editor& editor = app.editor;
        if (editor.scene().layers.size() < 2 || !editor.layer() || app.inspection.mesh) return;
        const SceneLayer& layer = *editor.layer();
        if (layer.isShown() && layer.shape->isSingle) dragCorners(editor, surface);
        dragLayer(editor, surface);
    }

private:
    void dragCorners(Editor& editor, PreviewSurface& surface) {
        const SceneLayer& layer = *editor.layer();
        const SpriteTransform sprite = editor.scene().transformOf(layer);
        std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        for (glm::vec2& corner : corners) corner = surface.toScreen(sprite.toCanvas(corner));
        const bool onCorner = std::ranges::any_of(
            corners, [&](glm::vec2 corner) { return pointerIsNear(surface, corner); });
        const bool held = surface.grab("corner", onCorner);
        if (held && ImGui::IsMouseClicked(0)) start(layer, surface);
        if (held && ImGui::IsMouseDragging(0)) {
            const float growth = glm::distance(surface.pointerPx, sprite.centrePx) /
                                 std::max(glm::distance(pressedPx_, sprite.centrePx), 0.01f);
            // A canvas that grew with the layer would move the corner from under the pointer.
            editor.edit("Scale layer", [&](Document& it) { fixCanvasSize(it, editor.scene()); });
            editor.editLayer("Scale layer", [&](Layer& it) {
                it.placement.scale = glm::clamp(glm::round(100 * growth * before_.scale) / 100.0f,
                                                0.01f, float(property("place.scale").limits.max));
            });
        }
        if (!surface.hovered && surface.holder.empty()) return;
        drawGuide(corners, theme::kAccent, true);
        for (const glm::vec2& corner : corners)
            drawHandle("Layer corner", corner, held || pointerIsNear(surface, corner));
    }

    void dragLayer(Editor& editor, PreviewSurface& surface) {
        const Scene& scene = editor.scene();
        const SceneLayer* hit = nullptr;
        if (surface.justPressed && surface.holder.empty())
            hit = layerAt(scene, editor.moment, surface.pointerPx, editor.layer()->settings.id);
        // A backdrop is everywhere, so it moves only once it has been chosen in the list.
        if (hit && hit != editor.layer() && fillsCanvas(*hit, scene.sizePx)) hit = nullptr;
        if (!surface.grab("layer", hit != nullptr)) return;
        if (hit) {
            editor.select(hit->settings.id);
            start(*hit, surface);
        }
        if (!ImGui::IsMouseDragging(0)) return;
        editor.edit("Move layer", [&](Document& document) {
            if (Layer* layer = document.findLayer(draggedId_)) {
                layer->placement.offsetPx =
                    before_.offsetPx + glm::round(surface.pointerPx - pressedPx_);
            }
        });
    }

    void start(const SceneLayer& layer, const PreviewSurface& surface) {
        draggedId_ = layer.settings.id;
        before_ = layer.settings.placement;
        pressedPx_ = surface.pointerPx;
    }

    int draggedId_ = 0;
    Placement before_;
    glm::vec2 pressedPx_{0};
};

}  // namespace

std::unique_ptr<Panel> makePlacePanel() {
    return std::make_unique<PlacePanel>();
}

}  // namespace zoetrope
