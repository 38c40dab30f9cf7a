#include "scene/shapes/on_path.h"

#include <glm/common.hpp>

#include <algorithm>

namespace zoetrope {
namespace {

constexpr float kLongestMitre = 2;

glm::vec2 upOf(const PathSample& from, const PathSample& to) {
    const glm::vec2 along = glm::normalize(to.positionPx - from.positionPx);
    return {along.y, -along.x};
}

glm::vec2 mitreAt(const std::vector<PathSample>& samples, size_t at) {
    const glm::vec2 before =
        at > 0 ? upOf(samples[at - 1], samples[at]) : upOf(samples[0], samples[1]);
    const glm::vec2 after = at + 1 < samples.size() ? upOf(samples[at], samples[at + 1]) : before;
    const glm::vec2 middle = (before + after) / 2.0f;
    const float length = glm::length(middle);
    return length < 0.01f ? before : middle / length * std::min(1 / length, kLongestMitre);
}

}  // namespace

std::vector<PathSample> samplePath(const Scene& scene, const SceneLayer& layer) {
    return flattenPath(scene.pathOf(layer), layer.settings.shape.smooth);
}

void planPath(DrawPlan& plan, const std::vector<PathSample>& samples) {
    for (size_t i = 0; i < samples.size(); ++i) {
        const PathSample& sample = samples[i];
        plan.pathTable.emplace_back(sample.distance, sample.positionPx, sample.scale);
        plan.pathTable.emplace_back(mitreAt(samples, i), sample.depth, 0);
        plan.pathTable.push_back(sample.color);
    }
    plan.uniforms.at("u_pathPoints").x = float(samples.size());
    plan.uniforms.at("u_pathLength").x = float(samples.back().distance);
}

bool bandCovers(const Scene& scene, const SceneLayer& layer, glm::vec2 pointPx, bool upright) {
    const std::vector<PathSample> samples = samplePath(scene, layer);
    pointPx -= layer.settings.placement.offsetPx;
    for (size_t i = 1; i < samples.size(); ++i) {
        const glm::vec2 along = samples[i].positionPx - samples[i - 1].positionPx;
        const glm::vec2 up = upright ? glm::vec2(0, -1) : upOf(samples[i - 1], samples[i]);
        const float reach = layer.spriteSizePx().y * samples[i].scale / 2;
        const glm::vec2 fromMiddle = pointPx - samples[i - 1].positionPx - up * reach;
        const float t = std::clamp(glm::dot(fromMiddle, along) / glm::dot(along, along), 0.f, 1.f);
        if (glm::distance(fromMiddle, along * t) <= reach) return true;
    }
    return false;
}

void startPath(Layer& layer, float widthPx, float levelPx, float risePx, float beyondPx) {
    if (!layer.shape.path.empty()) return;
    for (const glm::vec2& pointPx : {glm::vec2(-beyondPx, levelPx),
                                     {widthPx / 3, levelPx - risePx},
                                     {2 * widthPx / 3, levelPx + risePx},
                                     {widthPx + beyondPx, levelPx}})
        layer.shape.path.push_back({.positionPx = glm::round(pointPx)});
    layer.shape.smooth = true;
    layer.placement.offsetPx = {0, 0};
}

}  // namespace zoetrope
