#include "core/text.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

constexpr Shape kSphere{.name = "sphere", .isMesh = true, .quads = 64 * 32};
constexpr Shape kCube{.name = "cube", .isMesh = true, .quads = 6};
constexpr Shape kPlane{.name = "plane", .isMesh = true, .quads = 2};

constexpr std::array kShapes{&kSprite, &kRibbon, &kCrowd, &kScatter, &kSphere, &kCube, &kPlane};

}  // namespace

std::span<const Shape* const> shapes() {
    return kShapes;
}

Result<const Shape*> shapeOf(const Layer& layer, const Template& material) {
    std::vector<std::string> offered;
    for (const Shape* shape : kShapes) {
        if (shape->name == lowerCase(layer.shape.kind))
            return material.module.wantsCrowd && !shape->hasMembers ? &kCrowd : shape;
        if (!shape->isMesh) offered.emplace_back(shape->name);
    }
    return fail("the shape '{}' is not one of {}", layer.shape.kind, join(offered, "|"));
}

const SceneLayer* layerAt(const Scene& scene, const Moment& moment, glm::vec2 pointPx,
                          int selectedId) {
    const SceneLayer* front = nullptr;
    for (const SceneLayer& layer : scene.layers) {
        if (!layer.isShown() || !layer.shape->covers) continue;
        if (front && layer.drawRank() < front->drawRank()) continue;
        if (layer.shape->covers(scene, layer, moment, pointPx, layer.settings.id == selectedId))
            front = &layer;
    }
    return front;
}

}  // namespace zoetrope
