// A user's path as a line of short, straight stretches, measured along its length.
#pragma once

#include "model/document.h"

namespace zoetrope {

struct PathSample {
    glm::vec2 positionPx{0};
    float depth = 0;
    float scale = 1;
    glm::vec4 color{1};
    // From the start, with each stretch divided by its scale: what is drawn smaller stands closer.
    double distance = 0;
    int segment = 0;  // The user's point that it follows.
};

// No two neighbours are in the same place, so a path that goes nowhere gives a single sample. A
// smooth path is a curve through the same points.
[[nodiscard]] std::vector<PathSample> flattenPath(const std::vector<PathPoint>& points,
                                                  bool smooth);

// The sample that lies a share `t` of the way from the one to the other.
[[nodiscard]] PathSample mixSamples(const PathSample& from, const PathSample& to, float t);

}  // namespace zoetrope
