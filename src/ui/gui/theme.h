// The window's colours and measures.
#pragma once

#include <imgui.h>
#include <glm/vec2.hpp>

namespace zoetrope {

namespace theme {
constexpr ImU32 kWell = IM_COL32(19, 20, 24, 255);  // Behind pictures, code and graphs.
constexpr ImU32 kPanel = IM_COL32(32, 34, 40, 255);
constexpr ImU32 kRaised = IM_COL32(41, 44, 52, 255);  // Menus, dialogs, cards and nodes.
constexpr ImU32 kControl = IM_COL32(52, 56, 66, 255);
constexpr ImU32 kHovered = IM_COL32(66, 71, 84, 255);
constexpr ImU32 kLine = IM_COL32(13, 14, 17, 255);
constexpr ImU32 kText = IM_COL32(232, 234, 239, 255);
constexpr ImU32 kLabel = IM_COL32(180, 185, 197, 255);
constexpr ImU32 kFaint = IM_COL32(133, 139, 154, 255);
constexpr ImU32 kAccent = IM_COL32(98, 160, 255, 255);
constexpr ImU32 kSelected = IM_COL32(48, 76, 122, 255);
inline constexpr ImU32 kChecker[] = {IM_COL32(59, 62, 70, 255), IM_COL32(50, 52, 59, 255)};
constexpr ImU32 kWarning = IM_COL32(240, 190, 90, 255);
constexpr ImU32 kError = IM_COL32(255, 120, 115, 255);

constexpr float kTextPoints = 16;  // A line's height.

[[nodiscard]] constexpr ImU32 withAlpha(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | ImU32(alpha * 255) << IM_COL32_A_SHIFT;
}

void apply(float scale);
}  // namespace theme

// ImGui works in the framebuffer's pixels. This turns a length at display scale 1 into whole ones.
[[nodiscard]] float px(float points);
[[nodiscard]] float uiScale();

// Vector maths is done in GLM.
[[nodiscard]] inline ImVec2 im(glm::vec2 v) {
    return {v.x, v.y};
}
[[nodiscard]] inline glm::vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

}  // namespace zoetrope
