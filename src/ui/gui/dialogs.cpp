// The frame of a dialog, and its buttons.
#include <glm/common.hpp>

#include "ui/gui/gui_state.h"
#include "ui/gui/widgets.h"

namespace zoetrope {

bool beginDialog(std::string_view title, bool& open, float widthPoints, float heightPoints) {
    if (!open) return false;
    Gui::State& state = guiState();
    const std::string name(title);
    state.dialogsAsked.insert(name);
    if (std::ranges::count(state.dialogs, name) == 0) state.dialogs.push_back(name);
    if (state.dialogs.back() != name) return false;
    const std::string id = name + "##dialog";
    if (std::exchange(state.dialogShown, name) != name) compat::closePopups();
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());

    const glm::vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const glm::vec2 most = glm::max(screen - px(24), 1.0f);
    // One that grows with its contents hangs from the top, so that its rows stay under the pointer.
    const glm::vec2 anchor(0.5f, heightPoints > 0 ? 0.5f : 0);
    const float topPx = std::clamp((screen.y - px(440)) / 2, px(12), screen.y / 4 + px(12));
    ImGui::SetNextWindowPos(im(glm::floor(glm::max(screen * anchor, {0, topPx}))), ImGuiCond_Always,
                            im(anchor));
    ImGui::SetNextWindowSize(im(glm::min({px(widthPoints), px(heightPoints)}, most)));
    ImGui::SetNextWindowSizeConstraints({0, 0}, im(most));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(14)});
    const bool shows = ImGui::BeginPopupModal(
        id.c_str(), nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shows) return false;
    if (ImGui::IsWindowAppearing()) wakeAfter();

    setControlScope(title);
    const float right = ImGui::GetCursorPosX() + roomPx();
    pushFont(Font::Bold);
    ImGui::AlignTextToFramePadding();
    needLetters(title);
    ImGui::TextUnformatted(std::string(shownPart(title)).c_str());
    popFont();
    ImGui::SameLine(right - ImGui::GetFrameHeight());
    if (iconButton(icon::kClose, "Close##dialog", false, "Escape") || pressed("Escape"))
        open = false;
    ImGui::Spacing();
    return true;
}

void endDialog() {
    setControlScope({});
    ImGui::EndPopup();
}

int dialogButtons(const Choices& labels, bool primaryEnabled) {
    const auto widthOf = [](const std::string& it) {
        return std::max(px(84), textSize(it).x + px(24));
    };
    float totalPx = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels)
        totalPx += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Spacing();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(roomPx() - totalPx, 0.0f));
    int chosen = -1;
    for (int index = 0; index < int(labels.size()); ++index) {
        const bool primary = index + 1 == int(labels.size());
        if (index > 0) ImGui::SameLine();
        ImGui::BeginDisabled(primary && !primaryEnabled);
        if (button(labels[index], {}, primary ? Emphasis::Primary : Emphasis::Plain,
                   widthOf(labels[index])) ||
            (primary && primaryEnabled && pressed("Enter")))
            chosen = index;
        ImGui::EndDisabled();
    }
    return chosen;
}

}  // namespace zoetrope
