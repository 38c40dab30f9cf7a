// A document with its files read and its names looked up: all that drawing needs.
#pragma once

#include "assets/recipes.h"
#include "scene/transform.h"

namespace zoetrope {

struct Shape;
extern const Shape kSprite;

struct SceneLayer {
    Layer settings;
    Instance instance;
    // Null where the file could not be read; such a layer is not drawn.
    SheetPtr sheet;
    // For a still image whose grid was left to detection, now or earlier.
    std::shared_ptr<const Detection> detection;
    // The template, or `sprite` in its place where it could not be read.
    TemplatePtr material;
    bool materialFailed = false;
    // One for each clip that it plays; more than one only in a crowd. The first sets the pace.
    std::vector<Playlist> playlists;
    std::map<std::string, SheetPtr> images;  // Of maps and textures, by parameter.
    const Shape* shape = &kSprite;
    // The box that holds its frames when their pivots lie on one point, and that point.
    glm::ivec2 frameSizePx{1};
    glm::vec2 pivotPx{0};

    [[nodiscard]] bool isShown() const { return sheet && settings.visible; }
    // Lower draws first: by queue, then from far to near.
    [[nodiscard]] std::pair<int, float> drawRank() const {
        return {instance.state.order(), -settings.placement.depth};
    }
    // On a path, frames without a pivot of their own keep their feet down.
    [[nodiscard]] glm::vec2 pivotOf(const Frame& frame) const;
    // Where in the box a frame lies, and where its trimmed rectangle does.
    [[nodiscard]] glm::ivec2 placeInBox(const Frame& frame) const;
    [[nodiscard]] glm::ivec2 trimInBox(const Frame& frame) const {
        return placeInBox(frame) + frame.trimPx;
    }
    // One sprite's size on the canvas, before rotation, and the upright box round it after.
    [[nodiscard]] glm::vec2 spriteSizePx() const;
    [[nodiscard]] glm::vec2 spriteBoxPx() const;
    [[nodiscard]] float crowdValue(std::string_view name) const;
    // For a layer with a motion_map.
    [[nodiscard]] FitMotion motionToFit() const;
};

// Something that keeps a layer from looking as it should. A command fails on one; the window shows
// it, and draws what it can.
struct Problem {
    enum class Kind { Sheet, Settings, Material, Image };
    Kind kind = Kind::Settings;
    int layerId = 0;
    Error error;
    bool operator==(const Problem&) const = default;
};

struct Scene {
    glm::vec2 sizePx{1};     // The canvas, in the units that layers are placed in.
    glm::ivec2 outputPx{1};  // The same once it is scaled.
    Rgba background{};
    std::vector<SceneLayer> layers;  // As in the document, hidden ones included.
    std::vector<Problem> problems;

    [[nodiscard]] const SceneLayer* findLayer(int id) const;
    // Centred as a single sprite is: so that whole texels fall on whole pixels.
    [[nodiscard]] SpriteTransform transformOf(const SceneLayer& layer) const;
    // The layer's own, or the canvas's bottom edge.
    [[nodiscard]] std::vector<PathPoint> pathOf(const SceneLayer& layer) const;
    // Oddities in the files that it was made from, each once.
    [[nodiscard]] std::vector<std::string> notices() const;
    // Those that its visible sheets agree on; nothing where their colours mean different things.
    [[nodiscard]] std::optional<ColorTags> colorTags() const;
    // Every file that it was made from.
    [[nodiscard]] std::vector<Path> sourceFiles() const;
    // Refuses an output that would overwrite one of those, under any name.
    [[nodiscard]] Result<void> checkNotASource(const Path& output) const;
    // The first problem of a visible layer, if there is one.
    [[nodiscard]] Result<void> check() const;
};

// Quick where `assets` holds the files already.
[[nodiscard]] Scene resolveScene(const Document& document, Assets& assets);
// Of no use where the loader was interrupted.
[[nodiscard]] Scene resolveScene(const Document& document, Loader& loader);

}  // namespace zoetrope
