// The widgets that are not rows: titles, buttons, lists, text and dialogs.
#include "ui/gui/widgets.h"

#include <imgui.h>
#include <imgui_stdlib.h>
#include <glm/common.hpp>

#include <algorithm>

#include "core/result.h"
#include "ui/gui/gui_state.h"

namespace zoetrope {
namespace {

glm::vec2 itemMin() {
    return vec(ImGui::GetItemRectMin());
}

glm::vec2 itemMax() {
    return vec(ImGui::GetItemRectMax());
}

void fillItem(ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32(color), px(4));
}

// Where a line of text starts to be centred in the last item's height.
float textTop() {
    return std::floor((itemMin().y + itemMax().y - ImGui::GetFontSize()) / 2);
}

float roomPx() {
    return std::max(ImGui::GetContentRegionAvail().x, 1.0f);
}

bool toggleFold(const std::string& key, std::string_view title, bool startsOpen, float heightPx) {
    bool& open = guiState().folds.try_emplace(key, startsOpen).first->second;
    if (ImGui::InvisibleButton(key.c_str(), {roomPx(), heightPx})) open = !open;
    noteControl(title, open ? "open" : "closed");
    drawText({itemMin().x - px(4), textTop()},
             ImGui::IsItemHovered() ? theme::kText : theme::kFaint,
             open ? icon::kExpand : icon::kForward);
    return open;
}

}  // namespace

glm::vec2 textSize(std::string_view text) {
    return text.empty() ? glm::vec2(0, ImGui::GetFontSize())
                        : vec(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

void drawText(glm::vec2 at, ImU32 color, std::string_view text) {
    if (text.empty()) return;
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

void drawChecker(glm::vec2 min, glm::vec2 max) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool isLarge = max.x - min.x > px(160) || max.y - min.y > px(160);
    const float sidePx = px(6);
    const glm::vec2 from = glm::max(min, vec(list.GetClipRectMin()));
    const glm::vec2 to = glm::min(max, vec(list.GetClipRectMax()));
    if (from.x >= to.x || from.y >= to.y) return;
    if (isLarge) return guiState().presenter.addChecker(from, to, int(px(12)));
    list.AddRectFilled(im(from), im(to), theme::kChecker[1]);
    const glm::ivec2 count = glm::ceil((to - from) / sidePx);
    for (int y = 0; y < count.y; ++y) {
        for (int x = y % 2; x < count.x; x += 2) {
            const glm::vec2 corner = from + glm::vec2(x, y) * sidePx;
            list.AddRectFilled(im(corner), im(glm::min(corner + sidePx, to)), theme::kChecker[0]);
        }
    }
}

void tooltip(std::string_view text) {
    constexpr Nanos kDelay = 500 * kMillisecond;
    if (text.empty() || ImGui::IsAnyMouseDown() || compat::isTyping() ||
        !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        return;
    Gui::State& state = guiState();
    auto& hover = state.hover;
    // The innermost item asks first.
    if (hover.frame == ImGui::GetFrameCount()) return;
    if (hover.itemMin != itemMin() || hover.frame != ImGui::GetFrameCount() - 1)
        hover = {itemMin(), state.frameTime};
    hover.frame = ImGui::GetFrameCount();
    const Nanos rested = state.frameTime - hover.since;
    if (rested < kDelay) return wakeAfter(kDelay - rested);

    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(6)});
    ImGui::BeginTooltip();
    if (ImGui::IsWindowAppearing()) wakeAfter();  // Its first frame only measures it.
    pushFont(Font::Text);
    ImGui::PushTextWrapPos(px(320));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    popFont();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool section(std::string_view title, bool startsOpen, std::string_view note) {
    if (ImGui::GetCursorPosY() > ImGui::GetStyle().WindowPadding.y) {
        const float y = ImGui::GetCursorScreenPos().y + px(1);
        // It runs on over the splitter beside the column.
        const float left = ImGui::GetWindowPos().x - px(5);
        const float right = left + ImGui::GetWindowWidth() + px(10);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect({left, list.GetClipRectMin().y}, {right, list.GetClipRectMax().y});
        list.AddRectFilled({left, y}, {right, y + px(1)}, theme::kLine);
        list.PopClipRect();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(6));
    }
    setControlScope({});
    const bool open = toggleFold(std::string(title), title, startsOpen, px(22));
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
    ImGui::GetWindowDrawList()->AddRectFilled({itemMin().x + textSize(title).x + px(8), y},
                                              {itemMax().x, y + px(1)}, theme::kControl);
}

bool fold(std::string_view title, bool startsOpen) {
    const bool open =
        toggleFold(guiState().controlScope + std::string(title), title, startsOpen, px(18));
    drawText({itemMin().x + px(16), textTop()},
             ImGui::IsItemHovered() ? theme::kText : theme::kFaint, shownPart(title));
    return open;
}

bool button(std::string_view label, std::string_view help, Emphasis emphasis, float widthPx) {
    const bool primary = emphasis == Emphasis::Primary;
    if (primary) {
        ImGui::PushStyleColor(ImGuiCol_Button, theme::kAccent);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(132, 181, 255, 255));
        ImGui::PushStyleColor(ImGuiCol_ButtonActive, theme::kAccent);
        ImGui::PushStyleColor(ImGuiCol_Text, theme::kLine);
    }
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
    const bool chosen =
        ImGui::MenuItem(std::string(label).c_str(), std::string(key).c_str(), checked, enabled);
    noteControl(label, !enabled ? "disabled" : checked ? "on" : "");
    return chosen;
}

bool searchBox(std::string_view hint, std::string& text, float widthPx) {
    ImGui::SetNextItemWidth(widthPx < 0 ? roomPx() : widthPx);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(26), ImGui::GetStyle().FramePadding.y});
    const bool changed = ImGui::InputTextWithHint(fmt::format("##{}", hint).c_str(),
                                                  std::string(hint).c_str(), &text);
    ImGui::PopStyleVar();
    drawText({itemMin().x + px(5), textTop()}, theme::kFaint, icon::kSearch);
    noteControl(hint, text);
    return changed;
}

void paragraph(std::string_view text, ImU32 color) {
    if (text.empty()) return;
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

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
