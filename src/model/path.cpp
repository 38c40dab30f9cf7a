#include "model/path.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace zoetrope {
namespace {

constexpr float kSamePlacePx = 0.01f;
constexpr float kStretchPx = 4;
constexpr int kMostStretches = 48;

// Handles are a third of their own segment long, so the curve cannot loop however unevenly the
// points are spaced.
glm::vec2 curveAt(const std::vector<PathSample>& points, size_t index, float t) {
    const auto heading = [&](size_t at) {
        glm::vec2 sum(0);
        if (at > 0) sum += glm::normalize(points[at].positionPx - points[at - 1].positionPx);
        if (at + 1 < points.size())
            sum += glm::normalize(points[at + 1].positionPx - points[at].positionPx);
        return sum / std::max(glm::length(sum), 1.0f);
    };
    const glm::vec2 start = points[index].positionPx;
    const glm::vec2 end = points[index + 1].positionPx;
    const float reach = glm::distance(start, end) / 3;
    const float s = 1 - t;
    return s * s * s * start + 3 * s * s * t * (start + heading(index) * reach) +
           3 * s * t * t * (end - heading(index + 1) * reach) + t * t * t * end;
}

void append(std::vector<PathSample>& samples, PathSample sample) {
    if (!samples.empty()) {
        const PathSample& last = samples.back();
        const float lengthPx = glm::distance(last.positionPx, sample.positionPx);
        if (lengthPx < kSamePlacePx) return;
        sample.distance = last.distance + lengthPx / ((last.scale + sample.scale) / 2);
    }
    samples.push_back(sample);
}

}  // namespace

PathSample mixSamples(const PathSample& from, const PathSample& to, float t) {
    return {glm::mix(from.positionPx, to.positionPx, t),
            glm::mix(from.depth, to.depth, t),
            glm::mix(from.scale, to.scale, t),
            glm::mix(from.color, to.color, t),
            glm::mix(from.distance, to.distance, double(t)),
            from.segment};
}

std::vector<PathSample> flattenPath(const std::vector<PathPoint>& points, bool smooth) {
    std::vector<PathSample> corners;
    for (int index = 0; const PathPoint& point : points) {
        append(corners, {point.positionPx, point.depth, std::max(point.scale, kMinPathScale),
                         toFloats(point.color), 0, index++});
    }
    std::vector<PathSample> samples;
    for (size_t i = 0; i < corners.size(); ++i) {
        append(samples, corners[i]);
        if (i + 1 == corners.size() || (!smooth && corners[i].scale == corners[i + 1].scale))
            continue;
        const float lengthPx = glm::distance(corners[i].positionPx, corners[i + 1].positionPx);
        const int stretches = std::clamp(int(lengthPx / kStretchPx), 1, kMostStretches);
        for (int step = 1; step < stretches; ++step) {
            const float t = float(step) / float(stretches);
            PathSample sample = mixSamples(corners[i], corners[i + 1], t);
            if (smooth) sample.positionPx = curveAt(corners, i, t);
            append(samples, sample);
        }
    }
    return samples;
}

}  // namespace zoetrope
