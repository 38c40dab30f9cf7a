#include "scene/shapes/on_path.h"

namespace zoetrope {
namespace {

// A mitre shears the stretches that meet at it. A sample on either side keeps that to the corner.
std::vector<PathSample> withSquaredCorners(const std::vector<PathSample>& samples, float heightPx) {
    std::vector<PathSample> squared{samples.front()};
    for (size_t i = 1; i < samples.size(); ++i) {
        const float lengthPx = glm::distance(samples[i - 1].positionPx, samples[i].positionPx);
        const float share =
            2 * heightPx * std::max(samples[i - 1].scale, samples[i].scale) / lengthPx;
        if (share < 0.45f) {
            squared.push_back(mixSamples(samples[i - 1], samples[i], share));
            squared.push_back(mixSamples(samples[i - 1], samples[i], 1 - share));
        }
        squared.push_back(samples[i]);
    }
    return squared;
}

Result<void> plan(DrawPlan& plan, const Scene& scene, const SceneLayer& layer) {
    plan.uniforms.at("u_wraps").x = 1;
    plan.quadCount = 0;
    std::vector<PathSample> samples = samplePath(scene, layer);
    if (samples.size() < 2) return {};
    samples = withSquaredCorners(samples, std::max(layer.spriteSizePx().y, 1.0f));
    planPath(plan, samples);
    plan.quadCount = int(samples.size()) - 1;
    return {};
}

}  // namespace

constinit const Shape kRibbon{
    .name = "ribbon",
    .help = "A ribbon bends the picture along a path.",
    .isOnPath = true,
    .fixedAtExport = "The path is fixed at export.",
    .plan = plan,
    .covers = [](const Scene& scene, const SceneLayer& layer, const Moment&, glm::vec2 pointPx,
                 bool) { return bandCovers(scene, layer, pointPx, false); },
    .setUp =
        [](Layer& layer, const SceneLayer&, glm::vec2 spritePx, glm::vec2 canvasPx) {
            startPath(layer, canvasPx.x, (canvasPx.y + spritePx.y) / 2, 0.1f * canvasPx.y, 0);
        },
};

}  // namespace zoetrope
