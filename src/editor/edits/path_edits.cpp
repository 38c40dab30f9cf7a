#include "editor/edits/path_edits.h"

#include <glm/geometric.hpp>

#include <algorithm>

#include "model/path.h"

namespace zoetrope {
namespace {

int indexOfLeastDetour(const std::vector<PathPoint>& path, glm::vec2 placePx) {
    const int count = int(path.size());
    const auto detour = [&](int index) {
        const glm::vec2 before = index > 0 ? path[index - 1].positionPx : placePx;
        const glm::vec2 after = index < count ? path[index].positionPx : placePx;
        const float saved = index > 0 && index < count ? glm::distance(before, after) : 0;
        return glm::distance(before, placePx) + glm::distance(placePx, after) - saved;
    };
    int best = count;
    for (int index = 0; index < count; ++index) {
        if (detour(index) < detour(best)) best = index;
    }
    return best;
}

}  // namespace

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
                              float reachPx, std::optional<int> selected) {
    const int count = int(path.size());
    PathInsertion insertion{.index = selected == count - 1 ? count
                                     : selected == 0       ? 0
                                                           : indexOfLeastDetour(path, placePx)};
    if (count > 0) insertion.point = path[std::max(insertion.index - 1, 0)];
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
