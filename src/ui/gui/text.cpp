// The widgets that show text, and measuring it.
#include <glm/common.hpp>

#include "core/result.h"
#include "ui/gui/gui_state.h"
#include "ui/gui/widgets.h"

namespace zoetrope {

glm::vec2 textSize(std::string_view text) {
    needLetters(text);
    return text.empty() ? glm::vec2(0, ImGui::GetFontSize())
                        : vec(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

void drawText(glm::vec2 at, ImU32 color, std::string_view text) {
    if (text.empty()) return;
    needLetters(text);
    ImGui::GetWindowDrawList()->AddText(im(glm::floor(at)), ImGui::GetColorU32(color), text.data(),
                                        text.data() + text.size());
}

std::string ellipsized(std::string_view text, float widthPx) {
    constexpr size_t kLongestLine = 400;
    if (textSize(text).x <= widthPx) return std::string(text);
    const auto startsCharacter = [&](size_t at) { return (text[at] & 0xC0) != 0x80; };
    const float roomPx = widthPx - textSize("…").x;
    size_t fits = 0;
    for (size_t step = kLongestLine; step > 0; step /= 2) {
        while (fits + step < text.size() && textSize(text.substr(0, fits + step)).x <= roomPx)
            fits += step;
    }
    while (fits > 0 && !startsCharacter(fits)) --fits;
    return std::string(text.substr(0, fits)) + "…";
}

std::string counted(size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void paragraph(std::string_view text, ImU32 color) {
    if (text.empty()) return;
    needLetters(text);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void tooltip(std::string_view text) {
    constexpr Nanos kDelay = 500 * kMillisecond;
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    Gui::State& state = guiState();
    auto& hover = state.hover;
    // The innermost item asks first.
    if (hover.frame == ImGui::GetFrameCount()) return;
    if (hover.itemMin != itemMin() || hover.frame != ImGui::GetFrameCount() - 1)
        hover = {itemMin(), state.frameTime};
    hover.frame = ImGui::GetFrameCount();
    // Someone who uses a control knows what it does, and wants to see the rows round it.
    hover.used |= ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(0) || compat::isTyping();
    if (hover.used) return;
    const Nanos rested = state.frameTime - hover.since;
    if (rested < kDelay) return wakeAfter(kDelay - rested);

    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(6)});
    ImGui::BeginTooltip();
    if (ImGui::IsWindowAppearing()) wakeAfter();  // Its first frame only measures it.
    pushFont(Font::Text);
    needLetters(text);
    ImGui::PushTextWrapPos(px(320));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    popFont();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

}  // namespace zoetrope
