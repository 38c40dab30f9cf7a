// What a layer's frames are drawn on. A shape is a file here, its vertex function in
// shaders/pipeline/shape/NAME.glsl, and a line in shapes.cpp. Any of its functions may be null.
#pragma once

#include <span>

#include "scene/draw_plan.h"

namespace zoetrope {

struct Shape {
    std::string_view name;
    std::string_view help;
    bool isSingle = false;    // One quad, which its SpriteTransform places.
    bool isOnPath = false;    // It stands on the layer's path, with its frames' feet down.
    bool hasMembers = false;  // Many sprites, each at a frame of its own.
    bool isMesh = false;      // For trying a material in the preview, and not offered for a layer.
    bool takesClips = false;  // Members choose among the layer's `crowdClips`.
    int quads = 1;            // Unless plan() says otherwise.
    std::string_view fixedAtExport;  // What an engine cannot change, as a sentence.
    std::string_view whyNoLoop;      // For where its members' phases keep it from looping.

    // Those of crowdParameters() that it reads.
    std::span<const Parameter> (*parameters)() = nullptr;
    // A sprite's height before the layer's scale, or 0 for the frame's own.
    float (*heightPx)(const SceneLayer&) = nullptr;
    // The canvas that it needs, if it has no size and its layers would give it `canvasPx`.
    glm::vec2 (*canvasPx)(const SceneLayer&, glm::vec2 canvasPx) = nullptr;
    // Says how members stray from the playhead, which is the first, and adds clocks of its own.
    void (*addClocks)(const SceneLayer&, std::vector<Clock>&) = nullptr;
    // Adds its quad count, tables and uniforms.
    Result<void> (*plan)(DrawPlan&, const Scene&, const SceneLayer&) = nullptr;
    // Whether a click takes hold of it. `loosely` counts what is transparent too.
    bool (*covers)(const Scene&, const SceneLayer&, const Moment&, glm::vec2 pointPx,
                   bool loosely) = nullptr;
    // When a user picks it, supplies what it needs to look right at once. `shown` is the layer as
    // it was, and `spritePx` its frame's size on the canvas.
    void (*setUp)(Layer&, const SceneLayer& shown, glm::vec2 spritePx,
                  glm::vec2 canvasPx) = nullptr;
};

// For the code that names one.
extern const Shape kRibbon, kCrowd, kScatter;

[[nodiscard]] std::span<const Shape* const> shapes();
// The layer's own, unless its material asks for a crowd. The error lists the names.
[[nodiscard]] Result<const Shape*> shapeOf(const Layer& layer, const Template& material);

// The frontmost layer that shows something at this point. The selected one counts even where it is
// transparent, so that thin art is easy to take hold of.
[[nodiscard]] const SceneLayer* layerAt(const Scene& scene, const Moment& moment, glm::vec2 pointPx,
                                        int selectedId);

}  // namespace zoetrope
