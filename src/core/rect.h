// A rectangle of whole pixels, counted from the top-left corner.
#pragma once

#include <glm/vec2.hpp>

namespace zoetrope {

struct RectPx {
    glm::ivec2 origin{0};
    glm::ivec2 size{0};

    [[nodiscard]] glm::ivec2 end() const { return origin + size; }
    [[nodiscard]] bool empty() const { return size.x <= 0 || size.y <= 0; }
    [[nodiscard]] bool contains(glm::ivec2 point) const {
        return point.x >= origin.x && point.y >= origin.y && point.x < end().x && point.y < end().y;
    }
    bool operator==(const RectPx&) const = default;
};

// Has size zero where the two do not overlap.
[[nodiscard]] RectPx intersect(const RectPx& a, const RectPx& b);
// The smallest rectangle that holds both; an empty one adds nothing.
[[nodiscard]] RectPx unite(const RectPx& a, const RectPx& b);

}  // namespace zoetrope
