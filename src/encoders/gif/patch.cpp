#include "encoders/gif/patch.h"

#include <algorithm>

#include "encoders/changes.h"
#include "encoders/gif/lzw.h"

namespace zoetrope::gif {
namespace {

// A colour that `palette` lacks counts as clear: either way, the pixel has to be drawn.
std::vector<std::uint8_t> translate(const IndexedFrame& frame, const Palette& palette) {
    std::vector<std::uint8_t> indices = frame.indices;
    if (frame.palette == palette) return indices;
    std::array<std::uint8_t, kMaxColors + 1> table{};
    for (size_t i = 0; i < frame.palette.size(); ++i) {
        const auto found = std::find(palette.begin(), palette.end(), frame.palette[i]);
        if (found != palette.end()) table[i + 1] = std::uint8_t(found - palette.begin() + 1);
    }
    for (std::uint8_t& index : indices) index = table[index];
    return indices;
}

}  // namespace

Patch makePatch(const Patch* previous, FramePtr frame, const IndexedFrame* next,
                glm::ivec2 sizePx) {
    Patch patch{.frame = std::move(frame), .rect = {{0, 0}, sizePx}};
    const std::vector<std::uint8_t>& indices = patch.frame->indices;
    if (previous) {
        patch.beneath = translate(*previous->frame, patch.frame->palette);
        const RectPx wiped = previous->wipesAfter ? previous->rect : RectPx{};
        for (int y = wiped.origin.y; y < wiped.end().y; ++y) {
            std::fill_n(&patch.beneath[size_t(y) * sizePx.x + wiped.origin.x], wiped.size.x,
                        kClear);
        }
        patch.rect = changedRect(patch.beneath.data(), indices.data(), sizePx);
    } else {
        patch.beneath.resize(indices.size(), kClear);
    }
    if (next && std::memchr(next->indices.data(), kClear, indices.size())) {
        const RectPx vanishing =
            changedRect(indices.data(), next->indices.data(), sizePx,
                        [](int now, int then) { return now != kClear && then == kClear; });
        patch.wipesAfter = !vanishing.empty();
        patch.rect = unite(patch.rect, vanishing);
    }
    patch.rect = atLeastOnePixel(patch.rect);
    return patch;
}

std::string compressPatch(const Patch& patch, int widthPx, int indexBits) {
    const RectPx& rect = patch.rect;
    std::vector<std::uint8_t> drawn(size_t(rect.size.x) * rect.size.y);
    std::vector<std::uint8_t> sparse(drawn.size());
    for (int y = 0; y < rect.size.y; ++y) {
        const size_t from = size_t(rect.origin.y + y) * widthPx + rect.origin.x;
        const std::uint8_t* now = &patch.frame->indices[from];
        const std::uint8_t* before = &patch.beneath[from];
        std::uint8_t* out = &sparse[size_t(y) * rect.size.x];
        std::copy_n(now, rect.size.x, &drawn[size_t(y) * rect.size.x]);
        for (int x = 0, width = rect.size.x; x < width; ++x)
            out[x] = now[x] == before[x] ? kClear : now[x];
    }
    // Leaving out unchanged pixels helps where they lie together, and breaks up runs where they are
    // scattered. The version with fewer runs nearly always compresses better.
    const auto runs = [](const std::vector<std::uint8_t>& pixels) {
        std::uint32_t count = 0;
        for (size_t i = 1; i < pixels.size(); ++i) count += pixels[i] != pixels[i - 1];
        return count;
    };
    return compress(runs(sparse) <= runs(drawn) ? sparse : drawn, indexBits);
}

}  // namespace zoetrope::gif
