// One layer as one draw: its program, uniforms, textures and quad count, in terms that OpenGL and
// every engine export share.
#pragma once

#include "scene/clocks.h"
#include "scene/tables.h"

namespace zoetrope {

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

// The layer has a sheet.
[[nodiscard]] Result<DrawPlan> planDraw(const Scene& scene, const SceneLayer& layer,
                                        int maxTextureSidePx);

// The pages of a map at the size of the sheet's own, since tools often save maps smaller.
[[nodiscard]] std::vector<ImagePtr> fitPages(const Sheet& map, const Sheet& sheet);

// The order to draw in: by queue, then from far to near, then as listed. Draws that share a program
// are brought together wherever that cannot change the picture.
[[nodiscard]] std::vector<int> orderDraws(const std::vector<const DrawPlan*>& plans);

}  // namespace zoetrope
