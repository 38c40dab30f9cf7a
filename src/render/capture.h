// Draws a scene into memory, as files want it: over its background, with straight alpha.
#pragma once

#include "render/gl.h"
#include "render/renderer.h"

namespace zoetrope {

// Keeps its buffers, so one of these serves all the frames of an export.
class Capture {
public:
    // The picture has the scene's output size.
    [[nodiscard]] Result<Image> draw(Renderer& renderer, const PreparedScene& prepared,
                                     const Moment& moment);

private:
    std::optional<gl::Target> target_;
    std::vector<glm::vec<4, std::uint16_t>> readBack_;
};

}  // namespace zoetrope
