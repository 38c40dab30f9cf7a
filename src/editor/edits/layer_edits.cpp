#include "editor/edits/layer_edits.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/limits.h"
#include "editor/edits/material_edits.h"

namespace zoetrope {
namespace {

// The smallest 16:9 canvas that holds `sizePx`.
glm::ivec2 wideCanvas(glm::vec2 sizePx) {
    const float unit = std::ceil(std::max(sizePx.x / 16, sizePx.y / 9));
    return glm::min(glm::vec2(16, 9) * unit, glm::vec2(kMaxCanvasSidePx));
}

}  // namespace

int duplicateLayer(Document& document, int layerId) {
    const auto original = std::ranges::find(document.layers, layerId, &Layer::id);
    Layer copy = *original;
    copy.id = document.freeId();
    copy.name += " copy";
    return document.layers.insert(original + 1, std::move(copy))->id;
}

void removeLayer(Document& document, int layerId) {
    const int instanceId = document.findLayer(layerId)->instanceId;
    std::erase_if(document.layers, [&](const Layer& layer) { return layer.id == layerId; });
    removeIfUnused(document, instanceId);
}

void reorderLayer(Document& document, int layerId, int index) {
    std::vector<Layer>& layers = document.layers;
    const auto from = std::ranges::find(layers, layerId, &Layer::id);
    Layer moved = std::move(*from);
    layers.erase(from);
    layers.insert(layers.begin() + std::clamp(index, 0, int(layers.size())), std::move(moved));
}

void fixCanvasSize(Document& document, const Scene& scene) {
    if (!document.canvas.sizePx)
        document.canvas.sizePx = glm::min(glm::ceil(scene.sizePx), float(kMaxCanvasSidePx));
}

void welcomeLayer(Document& document, const Scene& scene, int layerId) {
    const SceneLayer& layer = *scene.findLayer(layerId);
    if (auto& canvasPx = document.canvas.sizePx)
        canvasPx = glm::clamp(layer.frameSizePx, *canvasPx, glm::ivec2(kMaxCanvasSidePx));
    const glm::vec2 canvasPx = glm::max(scene.sizePx, glm::vec2(layer.frameSizePx));
    const auto isBackdrop = [&](const SceneLayer& it) { return fillsCanvas(it, canvasPx); };
    if (!isBackdrop(layer) || std::ranges::all_of(scene.layers, isBackdrop)) return;
    fixCanvasSize(document, scene);
    reorderLayer(document, layerId, 0);
}

bool fillsCanvas(const SceneLayer& layer, glm::vec2 canvasPx) {
    const glm::vec2 boxPx = layer.spriteBoxPx();
    return layer.shape->isSingle && boxPx.x >= canvasPx.x && boxPx.y >= canvasPx.y;
}

void chooseShape(Document& document, const Scene& scene, int layerId, const Shape& shape) {
    Layer& layer = *document.findLayer(layerId);
    const SceneLayer* shown = scene.findLayer(layerId);
    layer.shape.kind = shape.name;
    if (!shape.setUp || !shown || !shown->sheet) return;

    const glm::vec2 spritePx = glm::vec2(shown->frameSizePx) * layer.placement.scale;
    // Unless another layer is large enough to be its backdrop, it needs more room than its frame.
    if (!document.canvas.sizePx && scene.sizePx.x < 2.5f * spritePx.x)
        document.canvas.sizePx = wideCanvas(spritePx * glm::vec2(8, 4));
    fixCanvasSize(document, scene);
    shape.setUp(layer, *shown, spritePx, *document.canvas.sizePx);
}

}  // namespace zoetrope
