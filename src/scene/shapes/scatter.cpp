#include "material/library.h"
#include "scene/shapes/shape.h"

namespace zoetrope {

constinit const Shape kScatter{
    .name = "scatter",
    .help = "A scatter strews sprites over the canvas.",
    .hasMembers = true,
    .whyNoLoop = "scattered sprites never fall into step",
    .parameters = [] { return std::span(findParameter(crowdParameters(), "seed"), 1); },
    .heightPx = [](const SceneLayer& layer) { return layer.settings.shape.scatterSizePx; },
    .addClocks =
        [](const SceneLayer&, std::vector<Clock>& clocks) {
            // Each sprite has a speed of its own, so nothing repeats before the count wraps.
            clocks.front().loopsAfter = clocks.front().wrap;
            clocks.front().smooth = true;
        },
    .plan = [](DrawPlan& plan, const Scene&, const SceneLayer& layer) -> Result<void> {
        plan.quadCount = layer.settings.shape.scatterCount;
        return {};
    },
    .setUp =
        [](Layer& layer, const SceneLayer&, glm::vec2 spritePx, glm::vec2 canvasPx) {
            const float tallestPx = canvasPx.y / 12;
            if (layer.shape.scatterSizePx == 0 && spritePx.y > tallestPx)
                layer.shape.scatterSizePx = std::ceil(tallestPx / layer.placement.scale.y);
        },
};

}  // namespace zoetrope
