#include "core/rect.h"

#include <glm/common.hpp>

namespace zoetrope {

RectPx intersect(const RectPx& a, const RectPx& b) {
    const glm::ivec2 origin = glm::max(a.origin, b.origin);
    const RectPx overlap{origin, glm::min(a.end(), b.end()) - origin};
    return overlap.empty() ? RectPx{} : overlap;
}

RectPx unite(const RectPx& a, const RectPx& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    const glm::ivec2 origin = glm::min(a.origin, b.origin);
    return {origin, glm::max(a.end(), b.end()) - origin};
}

}  // namespace zoetrope
