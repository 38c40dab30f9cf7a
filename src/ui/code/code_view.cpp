// ImGui's field does the editing, with invisible text and as large as all of it. The window round
// it scrolls, and draws the text in colour underneath.
#include "ui/code/code_view.h"

#include <imgui.h>
#include <imgui_stdlib.h>
#include <glm/common.hpp>

#include <algorithm>

#include "core/text.h"
#include "ui/code/glsl_colors.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

// In the order of Ink.
constexpr std::array<ImU32, 9> kInks{theme::kText,
                                     theme::kFaint,
                                     IM_COL32(199, 146, 234, 255),
                                     IM_COL32(110, 200, 215, 255),
                                     IM_COL32(245, 165, 120, 255),
                                     IM_COL32(199, 146, 234, 255),
                                     IM_COL32(130, 175, 255, 255),
                                     IM_COL32(240, 210, 130, 255),
                                     IM_COL32(165, 205, 140, 255)};

float widthOf(std::string_view text) {
    return ImGui::GetFont()
        ->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, text.data(), text.data() + text.size())
        .x;
}

void drawLines(std::string_view text, glm::vec2 origin, float gutterPx,
               const std::vector<int>& marked) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto [min, max] = windowBox();
    const float linePx = ImGui::GetFontSize();
    bool inComment = false;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        glm::vec2 at = origin + glm::vec2(0, linePx * float(number++));
        if (at.y > max.y) break;
        const std::vector<InkRun> runs = inkLine(line, inComment);
        if (at.y + linePx < min.y) continue;
        const bool isMarked = std::ranges::count(marked, number) > 0;
        if (isMarked) {
            fillRect({min.x, at.y}, {max.x, at.y + linePx}, theme::withAlpha(theme::kError, 0.2f));
        }
        const std::string label = std::to_string(number);
        drawText({min.x + gutterPx - px(8) - widthOf(label), at.y},
                 isMarked ? theme::kError : theme::withAlpha(theme::kFaint, 0.7f), label);
        list.PushClipRect({min.x + gutterPx, min.y}, im(max), true);
        for (size_t start = 0; const auto& [end, ink] : runs) {
            const std::string_view run = line.substr(start, end - start);
            drawText(at, kInks[size_t(ink)], run);
            at.x += widthOf(run);
            start = end;
        }
        list.PopClipRect();
    }
}

}  // namespace

bool CodeView::draw(std::string& text, glm::vec2 sizePx, bool readOnly,
                    const std::vector<int>& marked) {
    pushFont(Font::Code);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kWell);
    ImGui::BeginChild("code", im(sizePx), false, ImGuiWindowFlags_HorizontalScrollbar);
    const float linePx = ImGui::GetFontSize();
    const auto lines = std::ranges::count(text, '\n') + 1;
    const float gutterPx = widthOf(std::to_string(std::max<long>(lines, 10))) + px(20);
    ImGui::SetCursorPos({gutterPx, px(4)});
    const glm::vec2 origin = vec(ImGui::GetCursorScreenPos()) + vec(ImGui::GetStyle().FramePadding);
    // The spare room keeps the field from ever scrolling by itself.
    const glm::vec2 neededPx = textSize(text) + glm::vec2(4, 3) * linePx;
    const bool changed =
        field(text, glm::max(neededPx, vec(ImGui::GetContentRegionAvail()) - px(8)), readOnly);
    drawLines(text, origin, gutterPx, marked);
    if (typing_) drawCaret(text, origin, gutterPx);
    if (const auto line = std::exchange(wantedLine_, {})) {
        ImGui::SetScrollX(0);
        ImGui::SetScrollY(float(*line) * linePx - ImGui::GetWindowHeight() / 2);
        wakeAfter();
    }
    ImGui::EndChild();
    noteControl("Source");
    ImGui::PopStyleColor();
    popFont();
    return changed;
}

bool CodeView::field(std::string& text, glm::vec2 sizePx, bool readOnly) {
    const auto readCaret = [](ImGuiInputTextCallbackData* data) {
        *static_cast<int*>(data->UserData) = data->CursorPos;
        return 0;
    };
    for (const ImGuiCol color : {ImGuiCol_Text, ImGuiCol_FrameBg}) ImGui::PushStyleColor(color, 0U);
    constexpr const char* kLabel = "##source";
    if (shown_ != text) {
        compat::resetField(kLabel);
        shown_ = text;
    }
    std::string edited = text;
    ImGui::InputTextMultiline(kLabel, &edited, im(sizePx),
                              ImGuiInputTextFlags_AllowTabInput |
                                  ImGuiInputTextFlags_CallbackAlways |
                                  (readOnly ? ImGuiInputTextFlags_ReadOnly : 0),
                              readCaret, &caret_);
    ImGui::PopStyleColor(2);
    typing_ = ImGui::IsItemActive();
    // Escape leaves the field, and would otherwise throw away all that was typed in it.
    if (!typing_ || edited == text) return false;
    shown_ = text = std::move(edited);
    return true;
}

void CodeView::drawCaret(std::string_view text, glm::vec2 origin, float gutterPx) {
    const std::string_view before = text.substr(0, caret_);
    const float linePx = ImGui::GetFontSize();
    const glm::vec2 at = origin + glm::vec2(widthOf(before.substr(before.rfind('\n') + 1)),
                                            linePx * float(std::ranges::count(before, '\n')));
    fillRect(at, at + glm::vec2(px(1.5f), linePx), theme::kAccent);
    if (std::exchange(followedCaret_, caret_) == caret_) return;
    const glm::vec2 min = windowBox().min + glm::vec2(gutterPx + linePx, linePx / 2);
    const glm::vec2 max = windowBox().max - 2.5f * linePx;
    const glm::vec2 beyond = at - glm::min(glm::max(at, min), max);
    ImGui::SetScrollX(ImGui::GetScrollX() + beyond.x);
    ImGui::SetScrollY(ImGui::GetScrollY() + beyond.y);
    wakeAfter();
}

}  // namespace zoetrope
