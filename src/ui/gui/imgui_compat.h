// Whatever differs among Dear ImGui 1.86 to 1.92. No other file tests the version.
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/gui/theme.h"

namespace zoetrope {

struct InputEvent;
class PlatformWindow;

// For the current window. Use these, and not ImDrawList's AddRect, AddPolyline and PathStroke,
// whose arguments moved.
void strokeRect(glm::vec2 min, glm::vec2 max, ImU32 color, float thicknessPx = 1,
                float roundingPx = 0);
void extendPath(glm::vec2 point);
void strokePath(ImU32 color, float thicknessPx = 1, bool closed = false);
// An invisible button, for any mouse button, that later items may lie over.
bool backdropButton(const char* id, glm::vec2 sizePx);

// The current window's items from here on fall in a row.
void layOutInRow();

// For this folder alone.
namespace compat {
void connect(PlatformWindow& window);
void feed(const InputEvent& event);
// These reach into ImGui's internals.
void closePopups();
void skipFades();
[[nodiscard]] bool isTyping();
// Whether the last item, a number to drag, has turned into a field.
[[nodiscard]] bool isTypingNumber();
// What the field that is being typed in holds.
[[nodiscard]] std::string_view typedText();
void endTyping();
// Leaves the text field with this label, and drops its undo steps.
void resetField(const char* label);

// Whether a font has to be baked at each size, with its glyphs named beforehand.
[[nodiscard]] bool bakesFonts();
// The letters of UTF-8 `text` that `font` would have to be baked again for.
[[nodiscard]] std::vector<ImWchar> missingLetters(ImFont* font, std::string_view text);
void leaveRoomForIcons(ImFontConfig& config);
void bake(ImFontAtlas& atlas);
void uploadFonts();

class FontStack {
public:
    void push(ImFont* font, float heightPx);
    void pop();

private:
    std::vector<std::pair<ImFont*, float>> earlierScales_;
};

[[nodiscard]] std::span<ImDrawList* const> listsOf(const ImDrawData& data);
// 0 for the fonts' texture.
[[nodiscard]] unsigned textureOf(const ImDrawCmd& command);
void addImage(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImVec2 uvMin,
              ImVec2 uvMax, ImU32 tint);
}  // namespace compat

}  // namespace zoetrope
