// Where a sprite's art lands on the canvas: mirrored, then turned clockwise about its centre.
// spriteCorner() in quads.glsl is given these very numbers.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>

namespace zoetrope {

struct SpriteTransform {
    glm::vec2 centrePx{0};
    glm::vec2 sizePx{1};
    glm::vec2 flip{1};          // -1 on each axis that is mirrored.
    glm::dvec2 rotation{1, 0};  // The cosine and sine.

    // The art's right and down, each as long as the sprite.
    [[nodiscard]] glm::vec2 rightPx() const { return glm::vec2(rotation) * flip.x * sizePx.x; }
    [[nodiscard]] glm::vec2 downPx() const {
        return glm::vec2(-rotation.y, rotation.x) * flip.y * sizePx.y;
    }
    [[nodiscard]] glm::vec2 toCanvas(glm::vec2 uv) const {
        return centrePx + (uv.x - 0.5f) * rightPx() + (uv.y - 0.5f) * downPx();
    }
    [[nodiscard]] glm::vec2 toUv(glm::vec2 canvasPx) const {
        const glm::vec2 fromCentre = canvasPx - centrePx;
        return 0.5f + glm::vec2(glm::dot(fromCentre, rightPx()), glm::dot(fromCentre, downPx())) /
                          (sizePx * sizePx);
    }
    // The size of the upright box round it.
    [[nodiscard]] glm::vec2 boxPx() const {
        return std::abs(rotation.x) * glm::dvec2(sizePx) +
               std::abs(rotation.y) * glm::dvec2(sizePx.y, sizePx.x);
    }
};

}  // namespace zoetrope
