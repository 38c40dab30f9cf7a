// Changes to a document's list of layers and to their shapes.
#pragma once

#include "scene/shapes/shape.h"

namespace zoetrope {

// The copy lies just in front of the original, and shares its instance.
int duplicateLayer(Document& document, int layerId);
// Its instance goes too, unless another layer uses it.
void removeLayer(Document& document, int layerId);
void reorderLayer(Document& document, int layerId, int index);

// Stops a canvas that has no size of its own from following its layers.
void fixCanvasSize(Document& document, const Scene& scene);
// For a layer that was just added to `scene`: the canvas grows to hold it, and if it covers the
// whole canvas, which another does not, it goes behind the others.
void welcomeLayer(Document& document, const Scene& scene, int layerId);
[[nodiscard]] bool fillsCanvas(const SceneLayer& layer, glm::vec2 canvasPx);
// Also supplies what the shape needs to look right at once: a canvas, a path, a pace.
void chooseShape(Document& document, const Scene& scene, int layerId, const Shape& shape);

}  // namespace zoetrope
