// The controls that panels are made of: a label on the left, the control in line with the others,
// and a reset at the right while the value is not its default. Each says whether it changed its
// value. A label is also the control's id; "##" hides the rest of it.
#pragma once

#include <glm/vec4.hpp>

#include <cmath>
#include <span>
#include <vector>

#include "core/color.h"
#include "core/names.h"
#include "ui/gui/gui.h"
#include "ui/gui/icons.h"
#include "ui/gui/imgui_compat.h"
#include "ui/gui/item.h"

namespace zoetrope {

// if (section("Sheet")) { rows... }   It lasts until the next one. `note` stands at its right.
bool section(std::string_view title, std::string_view note = {});
// After a column's last section. One that has just been opened scrolls into view as it ends.
void endSection();
// A small title among a section's rows.
void subheading(std::string_view title);
// if (fold("More")) { rows... }   For the rows that few people need.
bool fold(std::string_view title, bool startsOpen = false);

// Rows of your own: beginRow() sets the next item's width and returns it; endRow() says whether
// the reset was clicked.
float beginRow(std::string_view label, std::string_view help = {}, bool differs = false);
bool endRow();

struct Slider {
    double min = 0;  // The track's range.
    double max = 1;
    std::optional<double> initial;  // What the reset gives; with none there is no reset.
    const char* unit = "";
    std::string_view help;
    int decimals = 2;
    double curve = 1;             // Above 1, the track has more room near 0.
    std::optional<double> least;  // How far a typed value may pass the track; by default, not.
    std::optional<double> most;
    bool* enabled = nullptr;  // A checkbox before the label, which moving the slider ticks.
};
bool slider(std::string_view label, double& value, const Slider& spec);
bool slider(std::string_view label, float& value, const Slider& spec);
bool slider(std::string_view label, int& value, Slider spec);

// Two to four numbers side by side, to drag or type.
struct Numbers {
    double least = -1e6;
    double most = 1e6;
    std::optional<glm::vec4> initial;
    const char* unit = "";
    std::string_view help;
    int decimals = 2;
    float step = 0.01f;  // For each pixel dragged.
};
bool numbers(std::string_view label, std::span<float> values, const Numbers& spec);
bool numbers(std::string_view label, glm::vec2& value, const Numbers& spec);
bool numbers(std::string_view label, glm::ivec2& value, Numbers spec);

bool checkbox(std::string_view label, bool& value, std::string_view help = {},
              std::optional<bool> initial = {});
bool colorRow(std::string_view label, glm::vec4& value, std::string_view help = {},
              std::optional<glm::vec4> initial = {});
bool colorRow(std::string_view label, Rgba& value, std::string_view help = {},
              std::optional<Rgba> initial = {});
// Changes `value` when the typing ends, not with each key.
bool textRow(std::string_view label, std::string& value, std::string_view help = {});
void valueRow(std::string_view label, std::string_view value, std::string_view help = {});

// One of a few, side by side; and one of many, in a list.
using Choices = std::vector<std::string>;
bool segmented(std::string_view label, int& index, const Choices& choices,
               std::string_view help = {}, std::optional<int> initial = {});
bool combo(std::string_view label, int& index, const Choices& choices, std::string_view help = {},
           std::optional<int> initial = {});

// The same for off and on, and for an enum whose values are in the order of `choices`.
bool segmented(std::string_view label, bool& value, const Choices& choices,
               std::string_view help = {}, std::optional<bool> initial = {});
template <typename Enum>
    requires std::is_enum_v<Enum>
bool combo(std::string_view label, Enum& value, const Choices& choices) {
    int index = int(value);
    const bool changed = combo(label, index, choices);
    value = Enum(index);
    return changed;
}

// These are not rows, and go anywhere.
enum class Emphasis { Plain, Primary };
// With a width of 0 it fits its label.
bool button(std::string_view label, std::string_view help = {}, Emphasis emphasis = Emphasis::Plain,
            float widthPx = 0);
// `name` is its id and its tooltip. It is lit while `on`.
bool iconButton(const char* icon, std::string_view name, bool on = false,
                std::string_view key = {});
// As high as the current window, and underlined while `shown`. `name` is its id.
bool tabButton(const std::string& name, bool shown, std::string_view caption, float paddingPx);
// A line of a list, with `detail` at its right. Items may be laid over it.
bool listItem(std::string_view label, bool selected, std::string_view detail = {},
              const char* icon = nullptr);
// A line of a popup menu.
bool menuItem(std::string_view label, std::string_view key = {}, bool checked = false,
              bool enabled = true);
// Has the next field or number take the keys, with its text selected.
void focusNextField();
// Changes `text` when the typing ends: by Enter, Tab or a click elsewhere, and not by Escape.
// Numbers and colours that are typed do the same.
bool committedField(std::string_view id, std::string& text);
// A square of shades, with the channels' numbers under it.
bool colorPicker(glm::vec4& value, float widthPx);
// These change `text` with each key.
bool textField(std::string_view id, std::string& text,
               ImGuiInputTextFlags flags = ImGuiInputTextFlags_AutoSelectAll,
               std::string_view hint = {});
bool searchBox(std::string_view hint, std::string& text, float widthPx = -1);
// Wrapped text.
void paragraph(std::string_view text, ImU32 color = theme::kFaint);
// For the last item, once the pointer has rested on it without a click.
void tooltip(std::string_view text);
// `text`, or as much of it as fits with "…" after.
[[nodiscard]] std::string ellipsized(std::string_view text, float widthPx);
// "1 frame", "2 frames".
[[nodiscard]] std::string counted(size_t count, std::string_view noun);
[[nodiscard]] glm::vec2 textSize(std::string_view text);
// In the current window and font.
void drawText(glm::vec2 at, ImU32 color, std::string_view text);

// if (beginDialog("Export", open, 420)) { rows...; endDialog(); }   A modal that shows while `open`
// is true; Escape and its cross clear that.
bool beginDialog(std::string_view title, bool& open, float widthPoints, float heightPoints = 0);
void endDialog();
// Buttons at a dialog's bottom right, the last one the primary, which Enter presses too. Gives the
// index of the one pressed, or -1.
int dialogButtons(const Choices& labels, bool primaryEnabled = true);

}  // namespace zoetrope
