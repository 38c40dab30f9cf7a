#include <glm/common.hpp>

#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

constexpr int kFaintAlpha = 16;

Result<void> plan(DrawPlan& plan, const Scene& scene, const SceneLayer& layer) {
    const SpriteTransform sprite = scene.transformOf(layer);
    plan.uniforms.at("u_placePx") = {sprite.centrePx, layer.settings.placement.depth, 0};
    const glm::vec2 reachPx = sprite.boxPx() / 2.0f;
    if (!layer.material->movesVertices)
        plan.boundsPx = {sprite.centrePx - reachPx, sprite.centrePx + reachPx};
    return {};
}

bool covers(const Scene& scene, const SceneLayer& layer, const Moment& moment, glm::vec2 pointPx,
            bool loosely) {
    const glm::vec2 uv = scene.transformOf(layer).toUv(pointPx);
    if (uv != glm::clamp(uv, 0.0f, 1.0f)) return false;
    if (loosely || layer.settings.scroll.wraps() != glm::bvec2(false)) return true;
    const Frame& frame = layer.sheet->frames[shownFrame(layer, moment)];
    const Image art = restoreFrame(*layer.sheet, frame);
    const glm::ivec2 texel =
        glm::ivec2(uv * glm::vec2(layer.frameSizePx)) - layer.placeInBox(frame);
    return art.bounds().contains(texel) && art.at(texel.x, texel.y).a >= kFaintAlpha;
}

}  // namespace

constinit const Shape kSprite{.name = "sprite",
                              .help = "A sprite is one picture.",
                              .isSingle = true,
                              .plan = plan,
                              .covers = covers};

}  // namespace zoetrope
