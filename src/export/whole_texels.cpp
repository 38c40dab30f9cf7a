#include "export/whole_texels.h"

#include <algorithm>

#include "core/embedded.h"

namespace zoetrope {
namespace {

bool isWhole(glm::vec2 value) {
    return value == glm::vec2(glm::ivec2(value));
}

// Any other material may shift its coordinates.
bool showsFramesUndistorted(const SceneLayer& layer) {
    const Layer& settings = layer.settings;
    const auto fillsSprite = [&](const Playlist::Step& step) {
        return layer.sheet->frames[step.frame].sizePx == layer.frameSizePx;
    };
    return layer.shape == Shape::Sprite &&
           layer.material->source == embeddedFile("shaders/materials/sprite.glsl") &&
           settings.frameBlend != FrameBlend::Motion && settings.placement.rotationDegrees == 0 &&
           settings.scroll.velocity() == glm::dvec2(0) && settings.scroll.offset == glm::vec2(0) &&
           settings.scroll.tiling == glm::vec2(1) &&
           std::ranges::all_of(layer.playlists.front().steps, fillsSprite);
}

bool texelsFallOnPixels(const Scene& scene, const SceneLayer& layer) {
    const glm::vec2 zoom = glm::vec2(scene.outputPx) / scene.sizePx;
    const glm::vec2 texelPx = zoom * layer.settings.placement.scale;
    const glm::vec2 cornerPx = zoom * (scene.spriteCentrePx(layer) - layer.spriteSizePx() / 2.0f);
    return isWhole(cornerPx) &&
           (layer.settings.filter == Filter::Sharp ? isWhole(texelPx) : texelPx == glm::vec2(1));
}

}  // namespace

Scene withoutNeedlessFiltering(Scene scene) {
    for (SceneLayer& layer : scene.layers) {
        if (layer.sheet && showsFramesUndistorted(layer) && texelsFallOnPixels(scene, layer)) {
            layer.settings.filter = Filter::Nearest;
        }
    }
    return scene;
}

}  // namespace zoetrope
