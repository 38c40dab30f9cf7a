#include "document/edits/path_edits.h"

#include <glm/geometric.hpp>

#include <algorithm>

#include "document/path.h"

namespace zoetrope {

std::optional<int> pathPointAt(const std::vector<PathPoint>& path, glm::vec2 placePx,
                               float reachPx) {
    std::optional<int> nearest;
    for (int index = 0; index < std::ssize(path); ++index) {
        const float distancePx = glm::distance(path[index].positionPx, placePx);
        if (distancePx > reachPx) continue;
        reachPx = distancePx;
        nearest = index;
    }
    return nearest;
}

PathInsertion pathInsertionAt(const std::vector<PathPoint>& path, bool smooth, glm::vec2 placePx,
                              float reachPx, bool atStart) {
    PathInsertion insertion{.index = atStart ? 0 : int(path.size())};
    if (!path.empty()) insertion.point = atStart ? path.front() : path.back();
    insertion.point.positionPx = placePx;

    const std::vector<PathSample> samples = flattenPath(path, smooth);
    for (size_t i = 1; i < samples.size(); ++i) {
        const glm::vec2 along = samples[i].positionPx - samples[i - 1].positionPx;
        const float t =
            glm::dot(placePx - samples[i - 1].positionPx, along) / glm::dot(along, along);
        const PathSample near = mixSamples(samples[i - 1], samples[i], std::clamp(t, 0.0f, 1.0f));
        const float distancePx = glm::distance(near.positionPx, placePx);
        if (distancePx > reachPx) continue;
        reachPx = distancePx;
        // Past any repeats of the point that the stretch starts from.
        int index = near.segment + 1;
        while (index + 1 < std::ssize(path) &&
               path[index].positionPx == path[near.segment].positionPx)
            ++index;
        insertion = {index, {near.positionPx, near.depth, near.scale, toRgba(near.color)}, true};
    }
    return insertion;
}

}  // namespace zoetrope
