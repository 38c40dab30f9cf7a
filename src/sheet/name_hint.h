// Reads what a file's name says about its grid.
#pragma once

#include <glm/vec2.hpp>

#include <string_view>

namespace zoetrope {

// Each is zero where the name does not say.
struct NameHint {
    glm::ivec2 count{0};
    glm::ivec2 cellPx{0};
};

// "fire_8x4" may give counts or a cell size, so it is taken as both. "run_strip6" gives six frames
// along the image's longer side, as GameMaker names its strips. The last hint in a name wins;
// the image's own size is none.
[[nodiscard]] NameHint readNameHint(std::string_view fileStem, glm::ivec2 imagePx);

}  // namespace zoetrope
