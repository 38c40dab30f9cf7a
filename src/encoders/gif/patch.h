// Reduces each frame to what a decoder must draw over the picture that it already shows.
#pragma once

#include <memory>

#include "encoders/gif/indexer.h"

namespace zoetrope::gif {

using FramePtr = std::shared_ptr<const IndexedFrame>;

struct Patch {
    FramePtr frame;
    std::vector<std::uint8_t> beneath;  // The picture before it, in the indices of its palette.
    RectPx rect;
    // A GIF cannot draw clear over solid. It can only wipe a patch's rectangle after showing it.
    bool wipesAfter = false;
};

// `previous` is null for the first frame, and `next` for the last of an animation that ends.
[[nodiscard]] Patch makePatch(const Patch* previous, FramePtr frame, const IndexedFrame* next,
                              glm::ivec2 sizePx);
// The compressed pixels of the patch's rectangle.
[[nodiscard]] std::string compressPatch(const Patch& patch, int widthPx, int indexBits);

}  // namespace zoetrope::gif
