// Placing the window's parts by their corners.
#pragma once

#include "ui/gui/box.h"
#include "ui/gui/gui.h"

namespace zoetrope {

constexpr float kTabsPoints = 34;  // The height of a row of tabs.
constexpr ImGuiWindowFlags kFixed =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void inBox(const char* name, glm::vec2 min, glm::vec2 max, glm::vec2 paddingPx,
           ImGuiWindowFlags flags, const auto& draw) {
    ImGui::SetCursorScreenPos(im(min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(paddingPx));
    // Only a child with a border gets padding.
    ImGui::PushStyleColor(ImGuiCol_Border, 0);
    const bool shows =
        ImGui::BeginChild(name, im(glm::max(max - min, 1.0f)), paddingPx.y > 0, flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (shows) draw();
    ImGui::EndChild();
    setControlScope({});
}

}  // namespace zoetrope
