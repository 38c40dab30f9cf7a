// The widgets that are not rows, and go anywhere: buttons and list items.
#include <imgui.h>

#include "core/result.h"
#include "ui/gui/gui_state.h"
#include "ui/gui/widgets.h"

namespace zoetrope {

bool button(std::string_view label, std::string_view help, Emphasis emphasis, float widthPx) {
    const bool primary = emphasis == Emphasis::Primary;
    if (primary) {
        ImGui::PushStyleColor(ImGuiCol_Button, theme::kAccent);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(132, 181, 255, 255));
        ImGui::PushStyleColor(ImGuiCol_ButtonActive, theme::kAccent);
        ImGui::PushStyleColor(ImGuiCol_Text, theme::kLine);
    }
    needLetters(label);
    const bool clicked = ImGui::Button(std::string(label).c_str(), {widthPx, 0});
    if (primary) ImGui::PopStyleColor(4);
    noteControl(label);
    tooltip(help);
    return clicked;
}

bool iconButton(const char* icon, std::string_view name, bool on, std::string_view key) {
    const glm::vec2 size(ImGui::GetFrameHeight());
    const bool clicked = ImGui::InvisibleButton(std::string(name).c_str(), im(size));
    const bool hovered = ImGui::IsItemHovered();
    if (on || hovered) fillItem(on || ImGui::IsItemActive() ? theme::kSelected : theme::kHovered);
    drawText(itemMin() + (size - textSize(icon)) / 2.0f,
             on || hovered ? theme::kText : theme::kLabel, icon);
    noteControl(name, on ? "on" : "off");
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        tooltip(key.empty() ? std::string(shownPart(name))
                            : fmt::format("{}  ({})", shownPart(name), key));
    return clicked;
}

bool tabButton(const std::string& name, bool shown, std::string_view caption, float paddingPx) {
    const glm::vec2 size(textSize(caption).x + paddingPx, ImGui::GetWindowHeight());
    const bool clicked = ImGui::InvisibleButton(name.c_str(), im(size));
    drawText(itemMin() + (size - textSize(caption)) / 2.0f,
             shown || ImGui::IsItemHovered() ? theme::kText : theme::kFaint, caption);
    const float insetPx = std::floor(paddingPx / 3);
    if (shown)
        fillRect({itemMin().x + insetPx, itemMax().y - px(2)}, {itemMax().x - insetPx, itemMax().y},
                 theme::kAccent);
    noteControl(name + " tab", shown ? "on" : "off");
    return clicked;
}

bool listItem(std::string_view label, bool selected, std::string_view detail, const char* icon) {
    const bool clicked =
        backdropButton(std::string(label).c_str(), {roomPx(), ImGui::GetFrameHeight()}) &&
        ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    if (selected || ImGui::IsItemHovered()) fillItem(selected ? theme::kSelected : theme::kControl);
    float left = itemMin().x + px(6);
    if (icon) {
        drawText({left, textTop()}, selected ? theme::kText : theme::kFaint, icon);
        left += px(24);
    }
    const float right = itemMax().x - px(8) - textSize(detail).x;
    drawText({right, textTop()}, selected ? theme::kLabel : theme::kFaint, detail);
    const std::string shown = ellipsized(shownPart(label), right - left - px(6));
    drawText({left, textTop()}, theme::kText, shown);
    noteControl(label, selected ? "selected" : "");
    if (shown != shownPart(label)) tooltip(shownPart(label));
    return clicked;
}

bool menuItem(std::string_view label, std::string_view key, bool checked, bool enabled) {
    needLetters(label);
    const bool chosen =
        ImGui::MenuItem(std::string(label).c_str(), std::string(key).c_str(), checked, enabled);
    noteControl(label, !enabled ? "disabled" : checked ? "on" : "");
    return chosen;
}

}  // namespace zoetrope
