#include "render/capture.h"

#include <glad/gl.h>
#include <glm/common.hpp>

#include <algorithm>

#include "core/limits.h"

namespace zoetrope {
namespace {

constexpr int kTileSidePx = 2048;

// Added light has colour beyond its alpha, which straight alpha cannot hold. Raising alpha to the
// brightest channel is exact over black.
Rgba toStraight(glm::vec<4, std::uint16_t> pixel) {
    const auto byte = [](unsigned value) { return std::uint8_t((value + 128) / 257); };
    if (pixel.a == 0xffff) return {byte(pixel.r), byte(pixel.g), byte(pixel.b), 255};
    const unsigned alpha = std::max({pixel.r, pixel.g, pixel.b, pixel.a});
    const std::uint8_t alphaByte = byte(alpha);
    if (alphaByte == 0) return {};
    const glm::vec3 color = glm::vec3(pixel) * (255 / float(alpha)) + 0.5f;
    return {std::uint8_t(color.r), std::uint8_t(color.g), std::uint8_t(color.b), alphaByte};
}

}  // namespace

Result<Image> Capture::draw(Renderer& renderer, const PreparedScene& prepared,
                            const Moment& moment) {
    const Scene& scene = prepared.scene();
    if (std::max(scene.outputPx.x, scene.outputPx.y) > kMaxCanvasSidePx) {
        return fail("the picture would be {}x{}, and the limit is {} a side; lower the scale",
                    scene.outputPx.x, scene.outputPx.y, kMaxCanvasSidePx);
    }
    // 16 bits, because dividing by a low alpha magnifies rounding.
    const glm::ivec2 tilePx =
        glm::min(scene.outputPx, std::min(kTileSidePx, renderer.maxTextureSidePx()));
    if (!target_ || target_->texture().sizePx() != tilePx)
        target_.emplace(tilePx, gl::Format::Shorts);
    readBack_.resize(size_t(tilePx.x) * tilePx.y);
    target_->bind();
    glDisable(GL_SCISSOR_TEST);
    const glm::vec4 back = toFloats(scene.background);
    glClearColor(back.r * back.a, back.g * back.a, back.b * back.a, back.a);

    Image image(scene.outputPx);
    for (int top = 0; top < scene.outputPx.y; top += tilePx.y) {
        for (int left = 0; left < scene.outputPx.x; left += tilePx.x) {
            glClear(GL_COLOR_BUFFER_BIT);
            renderer.draw(prepared, moment,
                          {.viewportPx = tilePx,
                           .originPx = {-left, -top},
                           .zoom = glm::dvec2(scene.outputPx) / glm::dvec2(scene.sizePx),
                           .overOpaque = back.a == 1});
            const glm::ivec2 partPx = glm::min(tilePx, scene.outputPx - glm::ivec2(left, top));
            glReadPixels(0, 0, partPx.x, partPx.y, GL_RGBA, GL_UNSIGNED_SHORT, readBack_.data());
            for (int y = 0; y < partPx.y; ++y) {
                const auto* row = readBack_.data() + size_t(y) * partPx.x;
                std::transform(row, row + partPx.x, &image.at(left, top + y), toStraight);
            }
        }
    }
    if (const GLenum error = glGetError())
        return fail("drawing failed (OpenGL error {:#x})", error);
    return image;
}

}  // namespace zoetrope
