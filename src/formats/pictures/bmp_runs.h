// Unpacks the run-length pixels of a BMP: BI_RLE4 and BI_RLE8.
#pragma once

#include <array>
#include <string_view>

#include "core/image.h"

namespace zoetrope {

struct BmpRuns {
    std::string_view bytes;
    glm::ivec2 sizePx{0};  // Has passed checkImageSize().
    int depth = 8;         // Or 4.
    bool topDown = false;
    bool mayLackEndMark = false;  // Some writers stop after the last row.
    std::array<Rgba, 256> palette{};
};

// As in browsers, pixels that the runs skip are clear, and those past an edge are dropped.
[[nodiscard]] Result<Image> unpackBmpRuns(const BmpRuns& runs);

}  // namespace zoetrope
