#include "ui/gui/handles.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace zoetrope {
namespace {

constexpr ImU32 kRim = theme::withAlpha(theme::kLine, 0.55f);

}  // namespace

float handleReach() {
    return px(10);
}

bool pointerIsNear(const PreviewSurface& surface, glm::vec2 screen) {
    return surface.hovered &&
           glm::distance(surface.toScreen(surface.pointerPx), screen) <= 1.4f * handleReach();
}

void drawHandle(std::string_view name, glm::vec2 screen, bool lit, const char* icon) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float radius = icon ? px(13) : px(lit ? 6 : 4.5f);
    list.AddCircleFilled(im(screen), radius + px(2), kRim);
    list.AddCircleFilled(im(screen), radius, lit ? theme::kAccent : theme::kText);
    if (icon) drawText(glm::round(screen - textSize(icon) / 2.0f), theme::kWell, icon);
    noteControl(name, screen - radius, screen + radius);
}

void drawGuide(std::span<const glm::vec2> screen, ImU32 color, bool closed) {
    for (const auto& [ink, points] : {std::pair(kRim, 3.5f), std::pair(color, 1.5f)}) {
        for (const glm::vec2& point : screen) extendPath(point);
        strokePath(ink, points * uiScale(), closed);
    }
}

void drawRing(glm::vec2 screen, float radius, ImU32 color) {
    std::array<glm::vec2, 120> points{};
    for (size_t i = 0; i < points.size(); ++i) {
        const float angle = glm::radians(360.0f) * float(i) / points.size();
        points[i] = screen + radius * glm::vec2(std::cos(angle), std::sin(angle));
    }
    drawGuide(points, color, true);
}

void drawCard(glm::vec2 min, glm::vec2 max) {
    fillRect(min, max, theme::withAlpha(theme::kPanel, 0.92f), px(6));
}

void drawHint(const PreviewSurface& surface, std::string_view text) {
    const glm::vec2 padding(px(10), px(6));
    const std::string shown = ellipsized(text, surface.max.x - surface.min.x - 4 * padding.x);
    const glm::vec2 size = textSize(shown);
    const glm::vec2 at =
        glm::round(glm::vec2((surface.min.x + surface.max.x - size.x) / 2, surface.min.y + px(14)));
    drawCard(at - padding, at + size + padding);
    drawText(at, theme::kLabel, shown);
}

}  // namespace zoetrope
