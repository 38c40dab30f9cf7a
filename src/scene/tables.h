// The tables of floats that shaders read frames and paths from. They travel as plain 2D textures,
// which every engine has.
#pragma once

#include "scene/scene.h"
#include "sheet/texture_layout.h"

namespace zoetrope {

constexpr int kTableWidth = 1024;  // readTable() counts on it.
constexpr int kTexelsPerStep = 3;
using Table = std::vector<glm::vec4>;

// A texel for each clip: first step's texel, step count, pace relative to the first clip.
// Then three for each step, with one more step at each clip's end for the last to blend into:
//   start and end phase, frame number, -1 if the next step goes backwards
//   rectangle in the texture
//   trim offset, quarter turns, top mip level
[[nodiscard]] Table makeFrameTable(const SceneLayer& layer, const TextureLayout& layout);

struct PathTable {
    // Three texels for each point: distance, x, y, scale; the mitred way up, depth; colour.
    // Then two for each run of members: first quad, first place, step, heading; rank, its scale,
    // its rise in member heights, its stagger in places.
    Table texels;
    int points = 0;
    int runs = 0;
    float length = 0;
    int quads = 0;
};

// For a ribbon or a crowd. Its size follows the path's points, never the number of members.
[[nodiscard]] Result<PathTable> makePathTable(const Scene& scene, const SceneLayer& layer);

}  // namespace zoetrope
