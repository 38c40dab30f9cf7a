// The one function that draws a scene. The window, render, export and bench all call it, so what is
// exported is what was seen.
#pragma once

#include "scene/shapes/shape.h"

namespace zoetrope {

// The preview's ways of looking. The defaults give the picture itself.
struct Inspection {
    Channel channel = Channel::Picture;
    // Shows this layer alone, on a sphere, cube or plane.
    std::optional<std::pair<int, const Shape*>> mesh;
    bool operator==(const Inspection&) const = default;
};

// Where the canvas lands in the viewport of the framebuffer that is bound.
struct View {
    glm::ivec2 viewportPx{1};
    glm::dvec2 originPx{0};  // The canvas's top-left corner, from the viewport's.
    glm::dvec2 zoom{1};
    // A window has its first row at the bottom. A texture that is read back or shown has it on top.
    bool toWindow = false;
    // What is already there is opaque, which saves multiply a second pass.
    bool overOpaque = false;
    // Makes no mip levels, and does without those that are missing: for while a grid is dragged.
    bool urgent = false;
    glm::vec2 meshTurn{0};  // Radians about the upright axis, then the tilt.
    // For onion skin: draws only this layer, blended, times a premultiplied colour.
    std::optional<std::pair<int, glm::vec4>> ghost;
};

struct DrawStats {
    int draws = 0;
    int programSwitches = 0;
    std::int64_t quads = 0;
    Nanos outsideDriver = 0;  // All but the draw calls themselves.
};

// A scene with its programs and textures. It must not outlive the context.
class PreparedScene {
public:
    PreparedScene();
    PreparedScene(PreparedScene&&) noexcept;
    PreparedScene& operator=(PreparedScene&&) noexcept;
    ~PreparedScene();

    // Its problems include those found here, such as a material that does not compile.
    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    friend class Renderer;
    struct LayerDraw;
    Scene scene_;
    std::vector<LayerDraw> draws_;  // In drawing order.
};

// Needs a current context, and belongs to it.
class Renderer {
public:
    Renderer();
    ~Renderer();

    // Shares textures with the prepared scenes that still exist, so prepare the new one before
    // dropping the old. A layer whose material fails draws with the last one of that name that did
    // not.
    [[nodiscard]] PreparedScene prepare(Scene scene, const Inspection& inspection = {});
    // Blends the layers, as premultiplied colour, over what is there. The framebuffer, viewport,
    // scissor and background are the caller's.
    DrawStats draw(const PreparedScene& prepared, const Moment& moment, const View& view);

    [[nodiscard]] int programsCompiled() const;
    [[nodiscard]] int sheetsUploaded() const;
    [[nodiscard]] int maxTextureSidePx() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace zoetrope
