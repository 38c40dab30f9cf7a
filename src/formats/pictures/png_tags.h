// The chunks of a PNG that say what its colours mean.
#pragma once

#include <string_view>

#include "core/color_tags.h"

namespace zoetrope {

[[nodiscard]] bool isColorTagChunk(std::string_view type);
// As in libpng, a malformed one is passed over.
void readColorTagChunk(std::string_view type, std::string_view body, ColorTags& tags);

}  // namespace zoetrope
