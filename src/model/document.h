// Everything that a user sets, as one value that is cheap to copy and compare. It names files but
// holds no pixels: resolveScene() brings those.
#pragma once

#include <glm/vec3.hpp>

#include <memory>

#include "core/json.h"
#include "material/instance.h"
#include "material/variant.h"
#include "sheet/playlist.h"

namespace zoetrope {

constexpr int kMaxScatter = 1'000'000;
constexpr int kMaxLayers = 1000;
constexpr int kMaxId = 1'000'000'000;
// Summed over the layers: the frames of each one's sheet, and the steps of the clips that it plays.
constexpr int kMaxSceneFrames = 1 << 22;
constexpr int kMaxPathPoints = 10'000;
constexpr float kMinPathScale = 0.01f;
constexpr double kMaxCoordinate = 1e6;  // For every place, size, speed and repeat count.

// A clip that the user added or changed. Changes lie over the file's own clips, so that what they
// leave alone follows the file when it reloads.
struct ClipEdit {
    std::string replaces;  // The file's clip, or empty for a new one.
    Clip clip;             // With no frames it keeps those of the file's clip; durations likewise.
    bool operator==(const ClipEdit&) const = default;
};

struct SheetSource {
    std::vector<Path> files;       // Absolute. One, unless several images were chosen together.
    std::optional<GridSpec> grid;  // Detected where there is none. Only a still image is sliced.
    CellOrder order = CellOrder::Rows;
    std::optional<Rgba> key;
    bool premultiplied = false;
    std::vector<ClipEdit> clips;
    bool operator==(const SheetSource&) const = default;
};

struct Scroll {
    glm::bvec2 on{false};
    glm::dvec2 speed{0.25};  // Frames a second, left and up.
    glm::vec2 tiling{1};
    glm::vec2 offset{0};

    [[nodiscard]] glm::dvec2 velocity() const { return speed * glm::dvec2(on); }
    // The axes along which the frame repeats.
    [[nodiscard]] glm::bvec2 wraps() const;
    bool operator==(const Scroll&) const = default;
};

struct Placement {
    // Of a sprite from the canvas's centre; of other shapes from where they are.
    glm::vec2 offsetPx{0};
    float depth = 0;  // Away from the viewer.
    glm::vec2 scale{1};
    glm::bvec2 flip{false};
    float rotationDegrees = 0;  // Clockwise, after the flip.
    bool operator==(const Placement&) const = default;
};

struct PathPoint {
    glm::vec2 positionPx{0};
    float depth = 0;
    float scale = 1;
    Rgba color{255, 255, 255, 255};
    bool operator==(const PathPoint&) const = default;
};

struct LayerShape {
    std::string kind = "sprite";  // The name of one of shapes().
    std::vector<PathPoint> path;  // With none, a ribbon or crowd takes the canvas's bottom edge.
    bool smooth = false;
    Values crowd;                         // Those of crowdParameters() that differ.
    std::vector<std::string> crowdClips;  // With none, members play the layer's clip.
    int scatterCount = 1000;
    float scatterSizePx = 0;  // A sprite's height; 0 for the frame's own.
    bool operator==(const LayerShape&) const = default;
};

struct Layer {
    int id = 0;
    std::string name;
    bool visible = true;
    SheetSource sheet;
    Playback playback;
    Scroll scroll;
    Filter filter = Filter::Sharp;
    FrameBlend frameBlend = FrameBlend::None;
    Placement placement;
    LayerShape shape;
    // The properties that only the shader reads, by name, where they are not at their defaults.
    std::map<std::string, Json> shaderValues;
    int instanceId = 0;  // Always that of one of the document's instances.
    bool operator==(const Layer&) const = default;
};

struct Canvas {
    std::optional<glm::ivec2> sizePx;  // With none, just large enough for each layer's frame.
    double scale = 1;                  // Enlarges the whole picture on its way out.
    Rgba background{0, 0, 0, 0};
    bool operator==(const Canvas&) const = default;
};

// GLSL or a graph that is kept in the document. One that has the name of a built-in or a file is an
// edited copy, and takes that one's place.
struct OwnTemplate {
    std::string glsl;
    std::shared_ptr<const Json> graph;  // Its images' paths are absolute.
    bool operator==(const OwnTemplate& other) const;
};

struct Document {
    Canvas canvas;
    std::vector<Layer> layers;  // From back to front, within one queue order and depth.
    std::vector<Instance> instances;
    std::map<std::string, OwnTemplate> templates;

    // Null where there is none.
    [[nodiscard]] Layer* findLayer(int id);
    [[nodiscard]] const Layer* findLayer(int id) const;
    [[nodiscard]] Instance* findInstance(int id);
    [[nodiscard]] const Instance* findInstance(int id) const;
    // One that no layer or instance has.
    [[nodiscard]] int freeId() const;
    // In front of the others, named after its first file, with a new instance of `sprite`.
    Layer& addLayer(std::vector<Path> files);

    bool operator==(const Document&) const = default;
};

}  // namespace zoetrope
