#include "ui/material/light_panel.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "editor/edits/material_edits.h"
#include "ui/app.h"
#include "ui/gui/handles.h"
#include "ui/material/parameter_rows.h"

namespace zoetrope {
namespace {

constexpr std::array<std::string_view, 5> kNames{"light_direction", "light_position", "light_range",
                                                 "light_color", "ambient"};
constexpr ImU32 kGuide = theme::withAlpha(theme::kText, 0.6f);

bool isLit(const Template& material) {
    return std::ranges::all_of(kNames, [&](std::string_view name) {
        return findParameter(material.parameters, name) != nullptr;
    });
}

glm::vec4 read(const SceneLayer& layer, std::string_view name) {
    return findParameter(layer.material->parameters, name)->valueIn(layer.instance.values).numbers;
}

void write(Editor& editor, std::string_view name, glm::vec3 numbers) {
    const Parameter& parameter = *findParameter(editor.layer()->material->parameters, name);
    editor.editInstance("Light", [&](Instance& instance) {
        setValue(instance.values, parameter, Value::of(parameter.type, {numbers, 0}));
    });
}

// It starts above and to the left of the art, and reaches all of it.
void placePointLight(Editor& editor) {
    const Scene& scene = editor.scene();
    const SceneLayer& layer = *editor.layer();
    const bool alone = layer.shape->isSingle;
    const glm::vec2 centrePx = alone ? scene.transformOf(layer).centrePx : scene.sizePx / 2.0f;
    const glm::vec2 sizePx = alone ? layer.spriteBoxPx() : scene.sizePx / 2.0f;
    const float sidePx = std::max(sizePx.x, sizePx.y);
    write(editor, "light_position", glm::round(glm::vec3(centrePx - sizePx / 4.0f, sidePx / 3)));
    write(editor, "light_range", {std::ceil(1.1f * sidePx), 0, 0});
}

// The sun moves over a dome that is seen from above: in the middle it faces the art squarely.
void dragSun(Editor& editor, PreviewSurface& surface) {
    const glm::vec2 centre = (surface.min + surface.max) / 2.0f;
    const glm::vec2 room = surface.max - surface.min;
    const glm::vec2 radius = glm::vec2(0.44f, -0.44f) * std::min(room.x, room.y);
    const glm::vec3 toLight = read(*editor.layer(), "light_direction");
    const glm::vec2 sun =
        centre + radius * glm::vec2(toLight) / std::max(glm::length(toLight), 1e-6f);
    const bool held = surface.grab("sun", pointerIsNear(surface, sun));
    if (held && ImGui::IsMouseDragging(0, 1)) {
        glm::vec2 across = (surface.toScreen(surface.pointerPx) - centre) / radius;
        across /= std::max(glm::length(across), 1.0f);
        const float toward = std::sqrt(std::max(1 - glm::dot(across, across), 0.0f));
        write(editor, "light_direction", glm::round(100.0f * glm::vec3(across, toward)) / 100.0f);
    }
    const bool lit = held || pointerIsNear(surface, sun);
    if (lit) {
        drawRing(centre, radius.x, kGuide);
        drawGuide(std::array{centre, sun}, kGuide);
        drawHint(surface, "Drag the light: the middle faces the art, the rim grazes it");
    }
    drawHandle("Light handle", sun, lit, icon::kLight);
}

void dragPointLight(Editor& editor, PreviewSurface& surface) {
    const glm::vec3 placePx = read(*editor.layer(), "light_position");
    const glm::vec2 lamp = surface.toScreen(placePx);
    const float radius = read(*editor.layer(), "light_range").x * surface.zoom;
    const float away = glm::distance(surface.toScreen(surface.pointerPx), lamp);
    const bool onRing = surface.hovered && std::abs(away - radius) < handleReach() / 2;
    const bool moving = surface.grab("lamp", pointerIsNear(surface, lamp));
    const bool sizing = surface.grab("range", onRing);
    if (ImGui::IsMouseDragging(0, 1)) {
        if (moving) write(editor, "light_position", {surface.pointerPx, placePx.z});
        if (sizing) write(editor, "light_range", {std::ceil(away / surface.zoom + 0.01f), 0, 0});
    }
    if (surface.hovered || moving || sizing)
        drawRing(lamp, radius, onRing || sizing ? theme::kAccent : kGuide);
    const bool lit = moving || pointerIsNear(surface, lamp);
    if (lit || onRing) drawHint(surface, "Drag the light to move it, or its ring to set its range");
    drawHandle("Light handle", lamp, lit, icon::kLight);
}

class LightPanel : public Panel {
public:
    void drawInspector(App& app) override {
        Editor& editor = app.editor;
        if (!isLit(*editor.layer()->material) || !section("Light")) return;
        const bool isPoint = read(*editor.layer(), "light_range").x > 0;
        bool wantsPoint = isPoint;
        if (segmented("Kind", wantsPoint, {"Directional", "Point"},
                      "A far light, like the sun, or a near one that fades with distance.")) {
            editor.editInstance("Light", [](Instance& instance) {
                instance.values.erase("light_position");
                instance.values.erase("light_range");
            });
            if (wantsPoint) placePointLight(editor);
        }
        const ParameterRows rows(app);
        rows.row(isPoint ? "light_position" : "light_direction");
        if (isPoint) rows.row("light_range");
        rows.row("light_color");
        rows.row("ambient");
    }

    void drawOverlay(App& app, PreviewSurface& surface) override {
        const SceneLayer* layer = app.editor.layer();
        if (!layer || !layer->settings.visible || !isLit(*layer->material)) return;
        (read(*layer, "light_range").x > 0 ? dragPointLight : dragSun)(app.editor, surface);
    }
};

}  // namespace

bool isLightParameter(const Template& material, std::string_view name) {
    return std::ranges::count(kNames, name) > 0 && isLit(material);
}

void carryPointLights(Document& document, glm::vec2 beforePx, bool spread) {
    if (!document.canvas.sizePx) return;
    const glm::vec2 afterPx(*document.canvas.sizePx);
    if (glm::all(glm::lessThan(glm::abs(afterPx - beforePx), glm::vec2(1)))) return;
    const float growth = spread ? afterPx.y / beforePx.y : 1;
    for (Instance& instance : document.instances) {
        const auto position = instance.values.find("light_position");
        if (position == instance.values.end()) continue;
        glm::vec4& placePx = position->second.numbers;
        placePx =
            (placePx - glm::vec4(beforePx / 2.0f, 0, 0)) * growth + glm::vec4(afterPx / 2.0f, 0, 0);
        const auto range = instance.values.find("light_range");
        if (range != instance.values.end()) range->second.numbers *= growth;
    }
}

std::unique_ptr<Panel> makeLightPanel() {
    return std::make_unique<LightPanel>();
}

}  // namespace zoetrope
