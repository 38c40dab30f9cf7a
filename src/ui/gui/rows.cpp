// The widgets that are labelled rows.
#include <imgui.h>
#include <glm/common.hpp>

#include <algorithm>

#include "core/text.h"
#include "ui/gui/fields.h"
#include "ui/gui/gui_state.h"
#include "ui/gui/input.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

float gapPx() {
    return ImGui::GetStyle().ItemInnerSpacing.x;
}

bool tickBox(const char* id, bool& value) {
    const float sidePx = px(16);
    const bool clicked = ImGui::InvisibleButton(id, {sidePx + gapPx(), ImGui::GetFrameHeight()});
    if (clicked) value = !value;
    const glm::vec2 min =
        itemMin() + glm::vec2(0, std::floor((ImGui::GetFrameHeight() - sidePx) / 2));
    const ImU32 fill = value                    ? theme::kAccent
                       : ImGui::IsItemHovered() ? theme::kFaint
                                                : theme::kHovered;
    fillRect(min, min + sidePx, ImGui::GetColorU32(fill), px(3));
    if (!value) return clicked;
    for (const glm::vec2& point : {glm::vec2(0.23, 0.52), {0.43, 0.71}, {0.78, 0.3}})
        extendPath(min + point * sidePx);
    strokePath(theme::kLine, px(2));
    return clicked;
}

// `enabled`, if given, gets a checkbox before the label.
float startRow(std::string_view label, std::string_view help, bool differs, bool* enabled) {
    const glm::vec2 start = vec(ImGui::GetCursorScreenPos());
    const float roomPx = ImGui::GetContentRegionAvail().x;
    const float indentPx = enabled ? px(24) : 0;
    // A long label takes room from its control before it is cut short, and with none it has it all.
    const float wordsPx = std::min(indentPx + textSize(shownPart(label)).x + px(6), roomPx / 2);
    const float usualPx =
        shownPart(label).empty() ? 0 : std::clamp(roomPx * 0.32f, px(70), px(140));
    const float labelPx = std::floor(usualPx > 0 ? std::max(usualPx, wordsPx) : 0);
    const float controlPx = std::max(roomPx - labelPx - px(22), px(40));
    guiState().row = {std::string(label), std::string(help), differs, start + glm::vec2(labelPx, 0),
                      controlPx};
    ImGui::PushID(guiState().row.label.c_str());
    ImGui::BeginGroup();
    if (enabled) {
        tickBox("on", *enabled);
        noteControl(std::string(label) + " on", *enabled ? "on" : "off");
    }
    const std::string shown = ellipsized(shownPart(label), labelPx - indentPx - gapPx());
    if (shown != shownPart(label))
        guiState().row.help = std::string(trim(fmt::format("{}\n{}", shownPart(label), help)));
    drawText(start + glm::vec2(indentPx, ImGui::GetStyle().FramePadding.y),
             differs ? theme::kText : theme::kLabel, shown);
    ImGui::SetCursorScreenPos(im(start));
    ImGui::Dummy({labelPx, ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(controlPx);
    return controlPx;
}

void noteRow(std::string_view value) {
    const auto& row = guiState().row;
    noteControl(row.label, row.controlMin,
                row.controlMin + glm::vec2(row.controlWidthPx, ImGui::GetFrameHeight()), value);
}

// Ends a row, and resets `value` if that was asked for.
template <typename T>
bool endRowWithReset(T& value, const std::optional<T>& initial) {
    if (!endRow()) return false;
    value = *initial;
    return true;
}

double rounded(double value, int decimals) {
    const double unit = std::pow(10, decimals);
    return std::round(value * unit) / unit + 0.0;  // Adding 0 turns -0 into 0.
}

bool track(double& value, const Slider& spec, float widthPx, bool lit) {
    const auto bend = [](double it, double power) {
        return std::copysign(std::pow(std::abs(it), power), it);
    };
    const double low = bend(spec.min, 1 / spec.curve);
    const double span = std::max(bend(spec.max, 1 / spec.curve) - low, 1e-12);
    ImGui::InvisibleButton("track", {widthPx, ImGui::GetFrameHeight()});
    const float radius = px(6);
    const float left = itemMin().x + radius;
    const float lengthPx = std::max(widthPx - 2 * radius, 1.0f);
    const auto placeOf = [&](double it) {
        return left +
               lengthPx * float(std::clamp((bend(it, 1 / spec.curve) - low) / span, 0.0, 1.0));
    };

    const double before = value;
    const ImGuiIO& io = ImGui::GetIO();
    float& offsetPx = guiState().knobOffsetPx;
    const bool onKnob = std::abs(io.MousePos.x - placeOf(value)) <= radius;
    if (ImGui::IsItemActivated()) offsetPx = onKnob ? io.MousePos.x - placeOf(value) : 0;
    if (ImGui::IsItemActivated() ? !onKnob : ImGui::IsItemActive() && io.MouseDelta.x != 0) {
        const double along = std::clamp((io.MousePos.x - offsetPx - left) / lengthPx, 0.0f, 1.0f);
        value = std::clamp(rounded(bend(low + along * span, spec.curve), spec.decimals), spec.min,
                           std::max(spec.min, spec.max));
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float y = itemMin().y + std::floor(ImGui::GetFrameHeight() / 2);
    const auto bar = [&](float from, float to, ImU32 color) {
        fillRect({std::min(from, to) - px(2), y - px(2)}, {std::max(from, to) + px(2), y + px(2)},
                 ImGui::GetColorU32(color), px(2));
    };
    bar(left, left + lengthPx, theme::kHovered);
    bar(placeOf(0), placeOf(value), lit ? theme::kAccent : theme::kFaint);
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddCircleFilled({placeOf(value), y}, hot ? radius + px(1) : radius,
                         ImGui::GetColorU32(lit || hot ? theme::kText : theme::kFaint));
    return value != before;
}

}  // namespace

float beginRow(std::string_view label, std::string_view help, bool differs) {
    const float widthPx = startRow(label, help, differs, nullptr);
    noteRow({});
    return widthPx;
}

bool endRow() {
    const auto& row = guiState().row;
    ImGui::EndGroup();
    tooltip(row.help);
    bool reset = false;
    if (row.differs) {
        ImGui::SameLine();
        const glm::vec2 at = row.controlMin + glm::vec2(row.controlWidthPx + px(2), 0);
        ImGui::SetCursorScreenPos(im(at));
        reset = ImGui::InvisibleButton("reset", {px(20), ImGui::GetFrameHeight()});
        drawText(at + glm::vec2(px(2), ImGui::GetStyle().FramePadding.y),
                 ImGui::IsItemHovered() ? theme::kText : theme::kAccent, icon::kReset);
        noteControl(row.label + " reset");
        tooltip("Reset");
    }
    ImGui::PopID();
    return reset;
}

bool slider(std::string_view label, double& value, const Slider& spec) {
    const bool wasEnabled = !spec.enabled || *spec.enabled;
    const bool differs = spec.initial && float(*spec.initial) != float(value);
    const float widthPx = startRow(label, spec.help, differs, spec.enabled);
    const float boxPx = std::min(px(68), std::floor(widthPx / 2));
    bool moved = track(value, spec, widthPx - boxPx - gapPx(), wasEnabled);
    noteControl(label, fmt::format("{:g}", value));
    ImGui::SameLine(0, gapPx());
    ImGui::SetNextItemWidth(boxPx);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(4), ImGui::GetStyle().FramePadding.y});
    const double least = spec.least.value_or(spec.min);
    moved |= numberBox(value, least, std::max(least, spec.most.value_or(spec.max)), spec.decimals,
                       spec.unit, spec.decimals ? float(std::pow(10, -spec.decimals)) : 0.15f);
    ImGui::PopStyleVar();
    noteControl(std::string(label) + " value", fmt::format("{:g}", value));
    if (moved && spec.enabled) *spec.enabled = true;
    return endRowWithReset(value, spec.initial) || moved ||
           wasEnabled != (!spec.enabled || *spec.enabled);
}

bool slider(std::string_view label, float& value, const Slider& spec) {
    double wide = widen(value);
    if (!slider(label, wide, spec)) return false;
    value = float(wide);
    return true;
}

bool slider(std::string_view label, int& value, Slider spec) {
    double wide = value;
    spec.decimals = 0;
    if (!slider(label, wide, spec)) return false;
    value = int(std::round(std::clamp(wide, -2e9, 2e9)));
    return true;
}

bool numbers(std::string_view label, std::span<float> values, const Numbers& spec) {
    const int count = int(values.size());
    bool differs = false;
    for (int index = 0; spec.initial && index < count; ++index)
        differs |= values[index] != (*spec.initial)[index];
    const float eachPx = (beginRow(label, spec.help, differs) + gapPx()) / float(count);
    bool changed = false;
    for (int index = 0; index < count; ++index) {
        if (index > 0) ImGui::SameLine(0, gapPx());
        ImGui::PushID(index);
        ImGui::SetNextItemWidth(std::floor(eachPx * float(index + 1)) -
                                std::floor(eachPx * float(index)) - gapPx());
        double wide = widen(values[index]);
        if (numberBox(wide, spec.least, spec.most, spec.decimals, spec.unit, spec.step)) {
            values[index] = float(wide);
            changed = true;
        }
        noteControl(fmt::format("{} {}", label, "xyzw"[index]), fmt::format("{:g}", wide));
        ImGui::PopID();
    }
    if (!endRow()) return changed;
    for (int index = 0; index < count; ++index) values[index] = (*spec.initial)[index];
    return true;
}

bool numbers(std::string_view label, glm::vec2& value, const Numbers& spec) {
    return numbers(label, std::span(&value.x, 2), spec);
}

bool numbers(std::string_view label, glm::ivec2& value, Numbers spec) {
    glm::vec2 wide = value;
    spec.decimals = 0;
    spec.step = std::max(spec.step, 0.25f);
    if (!numbers(label, wide, spec)) return false;
    value = glm::round(wide);
    return true;
}

bool checkbox(std::string_view label, bool& value, std::string_view help,
              std::optional<bool> initial) {
    beginRow(label, help, initial && *initial != value);
    const bool changed = tickBox("box", value);
    noteControl(label, value ? "on" : "off");
    return endRowWithReset(value, initial) || changed;
}

bool colorRow(std::string_view label, glm::vec4& value, std::string_view help,
              std::optional<glm::vec4> initial) {
    const float widthPx = beginRow(label, help, initial && *initial != value);
    const float hexPx = std::min(px(88), std::floor(widthPx * 0.6f));
    if (ImGui::ColorButton("swatch", {value.r, value.g, value.b, value.a},
                           ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip |
                               ImGuiColorEditFlags_NoDragDrop,
                           {widthPx - hexPx - gapPx(), ImGui::GetFrameHeight()}))
        ImGui::OpenPopup("picker");
    noteControl(label, formatColor(toRgba(value)));
    ImGui::SameLine(0, gapPx());
    ImGui::SetNextItemWidth(hexPx);
    bool changed = hexField(value);
    noteControl(std::string(label) + " value", formatColor(toRgba(value)));
    if (ImGui::BeginPopup("picker")) {
        closeDropdownByKey();
        changed |= colorPicker(value, px(240));
        ImGui::EndPopup();
    }
    return endRowWithReset(value, initial) || changed;
}

bool colorRow(std::string_view label, Rgba& value, std::string_view help,
              std::optional<Rgba> initial) {
    glm::vec4 floats = toFloats(value);
    if (!colorRow(label, floats, help, initial ? std::optional(toFloats(*initial)) : std::nullopt))
        return false;
    value = toRgba(floats);
    return true;
}

bool textRow(std::string_view label, std::string& value, std::string_view help) {
    beginRow(label, help);
    const bool changed = committedField("text", value);
    noteRow(value);
    endRow();
    return changed;
}

void valueRow(std::string_view label, std::string_view value, std::string_view help) {
    const float widthPx = beginRow(label, help);
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(ellipsized(value, widthPx + px(22)).c_str());
    noteRow(value);
    endRow();
}

bool segmented(std::string_view label, int& index, const Choices& choices, std::string_view help,
               std::optional<int> initial) {
    const float widthPx = beginRow(label, help, initial && *initial != index);
    float wordsPx = 0;
    for (const std::string& choice : choices) wordsPx += textSize(choice).x;
    const auto count = float(choices.size());
    const float paddingPx = (widthPx - wordsPx) / count;
    const glm::vec2 start = vec(ImGui::GetCursorScreenPos());
    fillRect(start, start + glm::vec2(widthPx, ImGui::GetFrameHeight()),
             ImGui::GetColorU32(theme::kControl), px(4));
    const int before = index;
    for (int at = 0; at < int(choices.size()); ++at) {
        if (at > 0) ImGui::SameLine(0, 0);
        const float eachPx =
            paddingPx >= px(4) ? textSize(choices[at]).x + paddingPx : widthPx / count;
        if (ImGui::InvisibleButton(choices[at].c_str(),
                                   {std::round(eachPx), ImGui::GetFrameHeight()}))
            index = at;
        if (at == index || ImGui::IsItemHovered()) {
            fillRect(itemMin(), itemMax(),
                     ImGui::GetColorU32(at == index ? theme::kSelected : theme::kHovered), px(4));
        }
        const std::string shown = ellipsized(choices[at], eachPx - px(2));
        drawText(itemMin() + (vec(ImGui::GetItemRectSize()) - textSize(shown)) / 2.0f,
                 at == index ? theme::kText : theme::kLabel, shown);
        noteControl(fmt::format("{}/{}", label, choices[at]), at == index ? "on" : "off");
        if (at == index) noteRow(choices[at]);
    }
    return endRowWithReset(index, initial) || index != before;
}

bool segmented(std::string_view label, bool& value, const Choices& choices, std::string_view help,
               std::optional<bool> initial) {
    int index = value;
    const bool changed = segmented(label, index, choices, help, std::optional<int>(initial));
    value = index == 1;
    return changed;
}

bool combo(std::string_view label, int& index, const Choices& choices, std::string_view help,
           std::optional<int> initial) {
    const float widthPx = beginRow(label, help, initial && *initial != index);
    const glm::vec2 start = vec(ImGui::GetCursorScreenPos());
    const std::string current = index >= 0 && index < int(choices.size()) ? choices[index] : "";
    noteRow(current);
    const int before = index;
    if (ImGui::BeginCombo("##combo", ellipsized(current, widthPx - px(32)).c_str(),
                          ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
        closeDropdownByKey();
        for (int at = 0; at < int(choices.size()); ++at) {
            ImGui::PushID(at);
            needLetters(choices[at]);
            if (ImGui::Selectable(choices[at].c_str(), at == before, 0, {0, px(20)})) index = at;
            noteControl(fmt::format("{}/{}", label, choices[at]));
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    drawText(start + glm::vec2(widthPx - px(22), ImGui::GetStyle().FramePadding.y), theme::kLabel,
             icon::kExpand);
    return endRowWithReset(index, initial) || index != before;
}

}  // namespace zoetrope
