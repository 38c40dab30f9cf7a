// One layer as one draw: its program, uniforms, textures and quad count, in terms that OpenGL and
// every engine export share.
#pragma once

#include "scene/clocks.h"
#include "sheet/texture_layout.h"

namespace zoetrope {

// Shaders read frames and paths from tables of floats, which travel as plain 2D textures since
// every engine has those.
using Table = std::vector<glm::vec4>;
constexpr int kTableWidth = 1024;  // readTable() counts on it.
constexpr int kTexelsPerStep = 3;

struct PlannedImage {
    std::string uniform;
    // The sheet or a map, laid out as DrawPlan::layout says and read texel by texel; or else a
    // texture of its own, which repeats and is filtered.
    bool followsLayout = true;
    SheetPtr source;     // Null where there is no image,
    glm::vec4 color{1};  // in which case one texel of this stands in.
};

struct DrawPlan {
    int layerId = 0;
    TemplatePtr material;
    Variant variant;
    RenderState state;
    std::pair<int, float> rank;  // The layer's drawRank().
    int quadCount = 0;
    // Every uniform that stays the same from moment to moment, whatever its GLSL type.
    std::map<std::string, glm::vec4, std::less<>> uniforms;
    std::vector<Clock> clocks;
    TextureLayout layout;
    std::vector<int> frames;           // Those that it can show, in order, each once.
    std::vector<PlannedImage> images;  // u_sheet first.
    Table frameTable;                  // u_frames
    Table pathTable;                   // u_path
    glm::vec4 boundsPx{0};             // Left, top, right and bottom of all that it can touch.
};

// The layer has a sheet. It asserts that the plan sets each uniform that is declared, and no other.
[[nodiscard]] Result<DrawPlan> planDraw(const Scene& scene, const SceneLayer& layer,
                                        int maxTextureSidePx);

// A texel for each clip: first step's texel, step count, pace relative to the first clip.
// Then three for each step, with one more step at each clip's end for the last to blend into:
//   start and end phase, frame number, -1 if the next step goes backwards
//   rectangle in the texture
//   trim offset, quarter turns, top mip level
[[nodiscard]] Table makeFrameTable(const SceneLayer& layer, const TextureLayout& layout);

// The order to draw in: by rank, then as listed. Draws that share a program are brought together
// wherever that cannot change the picture.
[[nodiscard]] std::vector<int> orderDraws(const std::vector<const DrawPlan*>& plans);

}  // namespace zoetrope
