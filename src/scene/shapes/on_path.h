// What the shapes that stand on a path share.
#pragma once

#include "model/path.h"
#include "scene/shapes/shape.h"

namespace zoetrope {

// Of the layer's own path, or else of the canvas's bottom edge.
[[nodiscard]] std::vector<PathSample> samplePath(const Scene& scene, const SceneLayer& layer);
// Starts the path table with three texels for each of two or more samples: distance, x, y, scale;
// the mitred way up, depth; colour.
void planPath(DrawPlan& plan, const std::vector<PathSample>& samples);
// Whether the point lies in the band that sprites fill, which stand upright or lean with the path.
[[nodiscard]] bool bandCovers(const Scene& scene, const SceneLayer& layer, glm::vec2 pointPx,
                              bool upright);
// Gives a layer without a path a wave across the canvas, from `beyondPx` outside it.
void startPath(Layer& layer, float widthPx, float levelPx, float risePx, float beyondPx);

}  // namespace zoetrope
