#include "editor/edits/layer_edits.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

#include "core/limits.h"
#include "editor/edits/material_edits.h"
#include "model/path.h"

namespace zoetrope {
namespace {

constexpr int kFaintAlpha = 16;

// The smallest 16:9 canvas that holds `sizePx`.
glm::ivec2 wideCanvas(glm::vec2 sizePx) {
    const float unit = std::ceil(std::max(sizePx.x / 16, sizePx.y / 9));
    return glm::min(glm::vec2(16, 9) * unit, glm::vec2(kMaxCanvasSidePx));
}

// It starts and ends outside the canvas, so that members walk in and out.
std::vector<PathPoint> startingPath(Shape shape, glm::vec2 canvasPx, glm::vec2 spritePx) {
    const bool isCrowd = shape == Shape::Crowd;
    const float level = isCrowd ? 0.8f * canvasPx.y : (canvasPx.y + spritePx.y) / 2;
    const float rise = (isCrowd ? 0.04f : 0.1f) * canvasPx.y;
    const float beyond = isCrowd ? spritePx.x : 0;
    return {{.positionPx = glm::round(glm::vec2(-beyond, level))},
            {.positionPx = glm::round(glm::vec2(canvasPx.x / 3, level - rise))},
            {.positionPx = glm::round(glm::vec2(2 * canvasPx.x / 3, level + rise))},
            {.positionPx = glm::round(glm::vec2(canvasPx.x + beyond, level))}};
}

// For two frames of one size.
std::int64_t difference(const Sheet& sheet, int first, int second) {
    const Image a = restoreFrame(sheet, sheet.frames[first]);
    const Image b = restoreFrame(sheet, sheet.frames[second]);
    std::int64_t sum = 0;
    for (size_t i = 0; i < a.pixels().size(); ++i) {
        const Rgba p = a.pixels()[i];
        const Rgba q = b.pixels()[i];
        sum += std::abs(p.r * p.a - q.r * q.a) + std::abs(p.g * p.a - q.g * q.a) +
               std::abs(p.b * p.a - q.b * q.a);
    }
    return sum;
}

// A grid may hold a person in each row, and a member that played it all would turn into each in
// turn. The sign is that rows end more like their own start than like the next one's.
std::vector<std::string> rowsThatAreCycles(const Sheet& sheet) {
    std::vector<std::string> rows;
    std::int64_t lead = 0;
    const Clip* above = nullptr;
    for (const Clip& row : sheet.clips) {
        if (!sheet.grid || !row.name.starts_with("row")) continue;
        if (above) {
            lead += difference(sheet, above->frames.back(), row.frames.front()) -
                    difference(sheet, above->frames.back(), above->frames.front());
        }
        above = &row;
        rows.push_back(row.name);
    }
    return lead > 0 ? rows : std::vector<std::string>();
}

// The art's right and down on the canvas, each as long as the sprite.
std::pair<glm::vec2, glm::vec2> spriteAxesPx(const SceneLayer& layer) {
    const Placement& place = layer.settings.placement;
    const float angle = glm::radians(place.rotationDegrees);
    const glm::vec2 sizePx = layer.spriteSizePx() * (1.0f - 2.0f * glm::vec2(place.flip));
    return {glm::vec2(std::cos(angle), std::sin(angle)) * sizePx.x,
            glm::vec2(-std::sin(angle), std::cos(angle)) * sizePx.y};
}

bool spriteCovers(const Scene& scene, const SceneLayer& layer, const Moment& moment,
                  glm::vec2 pointPx, bool wholeFrame) {
    const auto [right, down] = spriteAxesPx(layer);
    const glm::vec2 fromCentre = pointPx - scene.spriteCentrePx(layer);
    const glm::vec2 uv = 0.5f + glm::vec2(glm::dot(fromCentre, right) / glm::dot(right, right),
                                          glm::dot(fromCentre, down) / glm::dot(down, down));
    if (uv != glm::clamp(uv, 0.0f, 1.0f)) return false;
    if (wholeFrame || layer.settings.scroll.wraps() != glm::bvec2(false)) return true;
    const Frame& frame =
        layer.sheet->frames[layer.playlists.front().steps[positionOf(layer, moment).step].frame];
    const Image art = restoreFrame(*layer.sheet, frame);
    const glm::ivec2 texel =
        glm::ivec2(uv * glm::vec2(layer.frameSizePx)) - layer.placeInBox(frame);
    return art.bounds().contains(texel) && art.at(texel.x, texel.y).a >= kFaintAlpha;
}

// Whether the point lies in the band that a ribbon or a crowd's front rank fills.
bool pathCovers(const Scene& scene, const SceneLayer& layer, glm::vec2 pointPx) {
    const auto samples = flattenPath(scene.pathOf(layer), layer.settings.shape.smooth);
    pointPx -= layer.settings.placement.offsetPx;
    for (size_t i = 1; i < samples.size(); ++i) {
        const glm::vec2 along = samples[i].positionPx - samples[i - 1].positionPx;
        const glm::vec2 up = layer.shape == Shape::Crowd
                                 ? glm::vec2(0, -1)
                                 : glm::normalize(glm::vec2(along.y, -along.x));
        const float reach = layer.spriteSizePx().y * samples[i].scale / 2;
        const glm::vec2 fromMiddle = pointPx - samples[i - 1].positionPx - up * reach;
        const float t = std::clamp(glm::dot(fromMiddle, along) / glm::dot(along, along), 0.f, 1.f);
        if (glm::distance(fromMiddle, along * t) <= reach) return true;
    }
    return false;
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
    return layer.shape == Shape::Sprite && boxPx.x >= canvasPx.x && boxPx.y >= canvasPx.y;
}

void chooseShape(Document& document, const Scene& scene, int layerId, Shape shape) {
    Layer& layer = *document.findLayer(layerId);
    const SceneLayer* shown = scene.findLayer(layerId);
    layer.shape.kind = shape;
    if (shape == Shape::Sprite || !shown || !shown->sheet) return;

    const glm::vec2 spritePx = glm::vec2(shown->frameSizePx) * layer.placement.scale;
    // Unless another layer is large enough to be its backdrop, it needs more room than its frame.
    if (!document.canvas.sizePx && scene.sizePx.x < 2.5f * spritePx.x)
        document.canvas.sizePx = wideCanvas(spritePx * glm::vec2(8, 4));
    fixCanvasSize(document, scene);
    const glm::vec2 canvasPx(*document.canvas.sizePx);
    if (shape == Shape::Scatter) {
        if (layer.shape.scatterSizePx == 0 && spritePx.y > canvasPx.y / 12)
            layer.shape.scatterSizePx = std::ceil(canvasPx.y / 12 / layer.placement.scale.y);
        return;
    }
    if (layer.shape.path.empty()) {
        layer.shape.path = startingPath(shape, canvasPx, spritePx);
        layer.shape.smooth = true;
        layer.placement.offsetPx = {0, 0};
    }
    if (shape == Shape::Crowd && layer.shape.crowd.empty()) {
        const auto number = [](float x) { return Value{.numbers = {x, 0, 0, 0}}; };
        layer.shape.crowd = {{"walk_speed", number(std::ceil(spritePx.y / 2))},
                             {"rows", number(3)},
                             {"turned", number(0.25f)}};
        if (shown->playlists.front().clip == "all" && !layer.playback.count &&
            layer.shape.crowdClips.empty())
            layer.shape.crowdClips = rowsThatAreCycles(*shown->sheet);
    }
}

std::array<glm::vec2, 4> spriteCornersPx(const Scene& scene, const SceneLayer& layer) {
    const auto [right, down] = spriteAxesPx(layer);
    const glm::vec2 first = scene.spriteCentrePx(layer) - (right + down) / 2.0f;
    return {first, first + right, first + right + down, first + down};
}

std::optional<int> layerAt(const Scene& scene, const Moment& moment, glm::vec2 pointPx,
                           int selectedId) {
    const auto order = [](const SceneLayer& layer) {
        return std::pair(layer.instance.state.order(), -layer.settings.placement.depth);
    };
    const SceneLayer* front = nullptr;
    for (const SceneLayer& layer : scene.layers) {
        if (!layer.sheet || !layer.settings.visible || layer.shape == Shape::Scatter) continue;
        if (front && order(layer) < order(*front)) continue;
        if (layer.shape == Shape::Sprite
                ? spriteCovers(scene, layer, moment, pointPx, layer.settings.id == selectedId)
                : pathCovers(scene, layer, pointPx))
            front = &layer;
    }
    return front ? std::optional(front->settings.id) : std::nullopt;
}

}  // namespace zoetrope
