// The widgets that divide a column: sections, folds and subheadings.
#include "ui/gui/gui_state.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

bool toggleFold(const std::string& key, std::string_view title, bool startsOpen, float heightPx) {
    bool& open = guiState().folds.try_emplace(key, startsOpen).first->second;
    const float top = ImGui::GetCursorPosY();
    if (ImGui::InvisibleButton(key.c_str(), {roomPx(), heightPx})) {
        open = !open;
        if (open) guiState().unfolded = {ImGui::GetWindowDrawList(), top};
    }
    noteControl(title, open ? "open" : "closed");
    drawText({itemMin().x - px(4), textTop()},
             ImGui::IsItemHovered() ? theme::kText : theme::kFaint,
             open ? icon::kExpand : icon::kForward);
    return open;
}

}  // namespace

void endSection() {
    auto& unfolded = guiState().unfolded;
    if (std::exchange(unfolded.window, nullptr) != ImGui::GetWindowDrawList()) return;
    const float toShowEnd = ImGui::GetCursorPosY() + px(4) - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::max(ImGui::GetScrollY(), std::min(toShowEnd, unfolded.top - px(4))));
    wakeAfter();
}

bool section(std::string_view title, std::string_view note) {
    endSection();
    if (ImGui::GetCursorPosY() > ImGui::GetStyle().WindowPadding.y) {
        const float y = ImGui::GetCursorScreenPos().y + px(1);
        // It runs on over the splitter beside the column.
        const float left = ImGui::GetWindowPos().x - px(5);
        const float right = left + ImGui::GetWindowWidth() + px(10);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect({left, list.GetClipRectMin().y}, {right, list.GetClipRectMax().y});
        fillRect({left, y}, {right, y + px(1)}, theme::kLine);
        list.PopClipRect();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(6));
    }
    setControlScope({});
    const bool open = toggleFold(std::string(title), title, true, px(22));
    pushFont(Font::Bold);
    drawText({itemMin().x + px(16), textTop()}, theme::kText, shownPart(title));
    const float usedPx = textSize(shownPart(title)).x + px(32);
    popFont();
    const std::string shown = ellipsized(note, itemMax().x - itemMin().x - usedPx);
    drawText({itemMax().x - textSize(shown).x, textTop()}, theme::kFaint, shown);
    setControlScope(title);
    return open;
}

void subheading(std::string_view title) {
    ImGui::Dummy({roomPx(), px(22)});
    const float top = textTop() + px(2);
    drawText({itemMin().x, top}, theme::kFaint, title);
    const float y = top + px(8);
    fillRect({itemMin().x + textSize(title).x + px(8), y}, {itemMax().x, y + px(1)},
             theme::kControl);
}

bool fold(std::string_view title, bool startsOpen) {
    endSection();
    const bool open =
        toggleFold(guiState().controlScope + std::string(title), title, startsOpen, px(18));
    drawText({itemMin().x + px(16), textTop()},
             ImGui::IsItemHovered() ? theme::kText : theme::kFaint, shownPart(title));
    return open;
}

}  // namespace zoetrope
