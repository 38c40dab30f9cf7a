// Shows the selected layer's material on a sphere, cube or plane that turns.
#include <glm/trigonometric.hpp>

#include <algorithm>

#include "core/text.h"
#include "ui/gui/widgets.h"
#include "ui/shell/menus.h"

namespace zoetrope {
namespace {

constexpr float kRadiansPerSecond = 0.6f;
constexpr float kRadiansPerPoint = 0.01f;
constexpr glm::vec2 kStartingTurn(0.5f, 0.35f);

class MeshPanel : public Panel {
public:
    void documentOpened() override { mesh_ = &kSprite; }

    void update(App& app) override {
        const SceneLayer* layer = app.editor.layer();
        app.inspection.mesh.reset();
        if (layer && mesh_->isMesh) app.inspection.mesh = {layer->settings.id, mesh_};
    }

    void addActions(App& app) override {
        for (const Shape* shape : shapes()) {
            if (!shape->isMesh && shape != &kSprite) continue;
            const auto choose = [this, &app, shape] {
                mesh_ = shape;
                app.meshTurn = kStartingTurn;
            };
            const std::string label =
                shape->isMesh ? capitalised(std::string(shape->name)) : "None";
            app.menu(Menu::View, 2, "Mesh").add(label, "", choose).checked = mesh_ == shape;
        }
    }

    void drawToolbar(App& app) override { submenuButton(app, icon::kCube, "Mesh", mesh_->isMesh); }

    void drawOverlay(App& app, PreviewSurface& surface) override {
        if (!app.inspection.mesh) return;
        glm::vec2& turn = app.meshTurn;
        if (surface.grab("mesh", true)) {
            if (!ImGui::IsMouseClicked(0))
                turn += vec(ImGui::GetIO().MouseDelta) * kRadiansPerPoint / uiScale();
        } else if (app.editor.playing) {
            turn.x += kRadiansPerSecond * std::min(ImGui::GetIO().DeltaTime, 0.1f);
            wakeAfter();
        }
        turn = {std::fmod(turn.x, glm::radians(360.0f)), std::clamp(turn.y, -1.5f, 1.5f)};
    }

private:
    const Shape* mesh_ = &kSprite;
};

}  // namespace

std::unique_ptr<Panel> makeMeshPanel() {
    return std::make_unique<MeshPanel>();
}

}  // namespace zoetrope
