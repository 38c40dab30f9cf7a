// The last item, its window, and the room for the next.
#pragma once

#include <algorithm>
#include <cmath>

#include "ui/gui/box.h"
#include "ui/gui/gui.h"

namespace zoetrope {

[[nodiscard]] inline glm::vec2 itemMin() {
    return vec(ImGui::GetItemRectMin());
}

[[nodiscard]] inline glm::vec2 itemMax() {
    return vec(ImGui::GetItemRectMax());
}

inline void fillItem(ImU32 color) {
    fillRect(itemMin(), itemMax(), ImGui::GetColorU32(color), px(4));
}

// Where a line of text starts to be centred in the last item's height.
[[nodiscard]] inline float textTop() {
    return std::floor((itemMin().y + itemMax().y - ImGui::GetFontSize()) / 2);
}

[[nodiscard]] inline Box windowBox() {
    const glm::vec2 min = vec(ImGui::GetWindowPos());
    return {min, min + vec(ImGui::GetWindowSize())};
}

[[nodiscard]] inline float roomPx() {
    return std::max(ImGui::GetContentRegionAvail().x, 1.0f);
}

}  // namespace zoetrope
