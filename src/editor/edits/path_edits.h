// What a click on or near a path means. Places are in the path's own pixels.
#pragma once

#include "model/document.h"

namespace zoetrope {

// The nearest of the user's points within reach.
[[nodiscard]] std::optional<int> pathPointAt(const std::vector<PathPoint>& path, glm::vec2 placePx,
                                             float reachPx);

struct PathInsertion {
    int index = 0;  // The one that the new point will have.
    PathPoint point;
    bool onPath = false;
};

// Within reach of the line, a point on it that blends its neighbours. Elsewhere one that carries on
// from the `selected` point if that is an end, and otherwise goes where it adds the least length.
[[nodiscard]] PathInsertion pathInsertionAt(const std::vector<PathPoint>& path, bool smooth,
                                            glm::vec2 placePx, float reachPx,
                                            std::optional<int> selected);

}  // namespace zoetrope
