// Where each frame sits in the one texture that a layer draws from, and in that texture's mip
// levels.
#pragma once

#include <functional>

#include "sheet/sheet.h"

namespace zoetrope {

struct TextureLayout {
    glm::ivec2 sizePx{0};
    // A single page of plain rectangles that fits the GPU is the texture as it is. Anything else is
    // packed anew.
    bool repacked = false;
    std::vector<RectPx> rects;  // For each frame; empty for one that is blank or left out.
    bool operator==(const TextureLayout&) const = default;
};

// All of the frames packed anew, if they fit.
[[nodiscard]] std::optional<TextureLayout> packFrames(const Sheet& sheet, int maxSidePx);
// Where all frames do not fit, only the `needed` ones are placed.
[[nodiscard]] Result<TextureLayout> layOutFrames(const Sheet& sheet, const std::vector<int>& needed,
                                                 int maxSidePx);
// The texture's pixels. `pages` are the sheet's own, or those of a map that is laid out like it.
[[nodiscard]] ImagePtr composeTexture(const Sheet& sheet, const TextureLayout& layout,
                                      const std::vector<ImagePtr>& pages);

// Rounding both corners down keeps frames apart at every level, so a level can hold each frame
// shrunk on its own, with no padding. reduce_frame.glsl does the same sum.
[[nodiscard]] RectPx rectAtLevel(const RectPx& rect, int level);
// The last level at which the rectangle is sure to keep a texel.
[[nodiscard]] int topLevelOf(const RectPx& rect);

// Calls `take(level, rect, pixels)` for each mip level, from 1 up, of the frame that lies at
// `from` in `page` and at `rect` in the texture.
void reduceFrame(const Image& page, const RectPx& from, const RectPx& rect, bool premultiplied,
                 const std::function<void(int, const RectPx&, const Image&)>& take);

}  // namespace zoetrope
