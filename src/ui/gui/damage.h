// Finds the parts of the window that differ from one frame to the next, by hashing what is drawn
// into tiles.
#pragma once

#include <cstdint>
#include <vector>

#include "core/rect.h"

namespace zoetrope {

class Damage {
public:
    void beginFrame(glm::ivec2 sizePx);
    // In drawing order. `hash` stands for all that decides the shape's pixels.
    void add(glm::vec2 min, glm::vec2 max, std::uint64_t hash);
    // A few rectangles that do not overlap.
    [[nodiscard]] std::vector<RectPx> changes() const;
    // Makes all of the next frame differ.
    void forget() { tiles_.clear(); }

private:
    glm::ivec2 sizePx_{0};
    glm::ivec2 count_{0};
    std::vector<std::uint64_t> tiles_;
    std::vector<std::uint64_t> earlier_;
};

}  // namespace zoetrope
