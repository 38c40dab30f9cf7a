// The widgets that are typed in.
#include "ui/gui/fields.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/text.h"
#include "ui/gui/gui_state.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

void takeFocusIfAsked() {
    if (!std::exchange(guiState().focusesNextField, false)) return;
    ImGui::SetKeyboardFocusHere();
    wakeAfter();
}

// Follows the typing in the last item, and gives its text as that ends, unless nothing was changed
// or Escape ended it.
std::optional<std::string> finishedText(const char* label, bool typing) {
    auto& drafts = guiState().drafts;
    const ImGuiID id = ImGui::GetID(label);
    const auto found = drafts.find(id);
    // Tab comes back to a field that is alone in its popup.
    if (found != drafts.end() && (!typing || ImGui::IsKeyPressed(ImGuiKey_Tab, false))) {
        Gui::State::Draft draft = std::move(drafts.extract(found).mapped());
        if (!draft.edited || ImGui::IsKeyPressed(ImGuiKey_Escape, false)) return {};
        return std::move(draft.text);
    }
    if (!typing) return {};
    const std::string_view text = compat::typedText();
    const bool edited =
        found != drafts.end() && (found->second.edited || found->second.text != text);
    drafts[id] = {std::string(text), edited, {itemMin(), itemMax()}, ImGui::GetFrameCount()};
    return {};
}

std::string formatOf(int decimals, std::string_view unit) {
    const bool joined = unit.empty() || unit == "%" || unit == "°" || unit == "×";
    std::string format = fmt::format("%.{}f{}", decimals, joined ? "" : " ");
    for (const char letter : unit) format.append(letter == '%' ? 2 : 1, letter);
    return format;
}

// Two more than `least` where that shows a typed value exactly.
int decimalsOf(double value, int least) {
    for (int decimals = least; decimals <= least + 2; ++decimals) {
        const double shifted = value * std::pow(10, decimals);
        if (std::abs(shifted - std::round(shifted)) < 1e-3) return decimals;
    }
    return std::max(least, 1);
}

}  // namespace

void focusNextField() {
    guiState().focusesNextField = true;
}

bool textField(std::string_view id, std::string& text, ImGuiInputTextFlags flags,
               std::string_view hint) {
    takeFocusIfAsked();
    const bool changed = ImGui::InputTextWithHint(fmt::format("##{}", id).c_str(),
                                                  std::string(hint).c_str(), &text, flags);
    needLetters(text);
    return changed;
}

bool committedField(std::string_view id, std::string& text) {
    std::string shown = text;
    textField(id, shown);
    const auto typed = finishedText(fmt::format("##{}", id).c_str(), ImGui::IsItemActive());
    return typed && std::exchange(text, *typed) != *typed;
}

bool searchBox(std::string_view hint, std::string& text, float widthPx) {
    ImGui::SetNextItemWidth(widthPx < 0 ? roomPx() : widthPx);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(26), ImGui::GetStyle().FramePadding.y});
    const bool changed = textField(hint, text, 0, hint);
    ImGui::PopStyleVar();
    drawText({itemMin().x + px(5), textTop()}, theme::kFaint, icon::kSearch);
    noteControl(hint, text);
    return changed;
}

bool numberBox(double& value, double least, double most, int decimals, const char* unit,
               float step) {
    constexpr const char* kLabel = "##number";
    double dragged = value;
    const std::string format = formatOf(decimalsOf(value, decimals), unit);
    takeFocusIfAsked();
    const bool moved = ImGui::DragScalar(kLabel, ImGuiDataType_Double, &dragged, step, nullptr,
                                         nullptr, format.c_str());
    const bool typing = compat::isTypingNumber();
    std::optional<double> next;
    if (moved && !typing && ImGui::IsItemActive()) next = dragged;
    if (const auto typed = finishedText(kLabel, typing)) next = parseNumber(*typed);
    if (!next || !std::isfinite(*next)) return false;
    const double allowed = std::clamp(*next, least, most);
    return std::exchange(value, allowed) != allowed;
}

bool hexField(glm::vec4& color) {
    std::string hex = formatColor(toRgba(color));
    if (!committedField("hex", hex)) return false;
    const auto typed = parseColor(hex.starts_with('#') ? hex : "#" + hex);
    if (typed) color = toFloats(*typed);
    return typed.has_value();
}

bool colorPicker(glm::vec4& value, float widthPx) {
    constexpr std::array kChannels{"Red", "Green", "Blue", "Alpha"};
    ImGui::SetNextItemWidth(widthPx);
    // ImGui's own numbers would apply each key.
    bool changed =
        ImGui::ColorPicker4("##picker", &value.r,
                            ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoInputs |
                                ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_NoSmallPreview);
    const float gapPx = ImGui::GetStyle().ItemInnerSpacing.x;
    for (int channel = 0; channel < 4; ++channel) {
        if (channel > 0) ImGui::SameLine(0, gapPx);
        ImGui::PushID(channel);
        ImGui::SetNextItemWidth(std::floor((widthPx - 3 * gapPx) / 4));
        double level = std::round(value[channel] * 255);
        if (numberBox(level, 0, 255, 0, std::array{"R", "G", "B", "A"}[channel], 1)) {
            value[channel] = float(std::round(level)) / 255;
            changed = true;
        }
        noteControl(fmt::format("Picker/{}", kChannels[channel]), fmt::format("{:g}", level));
        ImGui::PopID();
    }
    ImGui::SetNextItemWidth(widthPx);
    return hexField(value) || changed;
}

}  // namespace zoetrope
