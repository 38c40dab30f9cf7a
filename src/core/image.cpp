#include "core/image.h"

#include <algorithm>
#include <new>

#include "core/limits.h"

namespace zoetrope {

// calloc hands out untouched pages, so a large image costs nothing until it is written.
Image::Image(glm::ivec2 sizePx)
    : Image(sizePx, std::calloc(size_t(sizePx.x) * sizePx.y + 1, sizeof(Rgba))) {}

Image::Image(glm::ivec2 sizePx, void* mallocedPixels)
    : sizePx_(sizePx), pixels_(static_cast<Rgba*>(mallocedPixels)) {
    if (!pixels_) throw std::bad_alloc();
}

Result<void> checkImageSize(std::int64_t width, std::int64_t height, std::int64_t count) {
    if (width <= 0 || height <= 0) return fail("a size of {}x{} holds no pixels", width, height);
    if (width > kMaxImageSidePx || height > kMaxImageSidePx || width * height > kMaxTotalPixels) {
        return fail("{}x{} is too large; the limits are {} pixels a side and {} million in all",
                    width, height, kMaxImageSidePx, kMaxTotalPixels / 1'000'000);
    }
    if (count > kMaxFrames)
        return fail("{} frames are too many; the limit is {}", count, kMaxFrames);
    if (width * height * count > kMaxTotalPixels) {
        return fail("{} frames of {}x{} are too large; the limit is {} million pixels in all",
                    count, width, height, kMaxTotalPixels / 1'000'000);
    }
    return {};
}

void copyPixels(const Image& source, const RectPx& from, Image& target, glm::ivec2 to) {
    const glm::ivec2 shift = to - from.origin;
    const RectPx part = intersect(intersect(from, source.bounds()), {-shift, target.sizePx()});
    for (int y = part.origin.y; y < part.end().y; ++y) {
        std::copy_n(&source.at(part.origin.x, y), part.size.x,
                    &target.at(part.origin.x + shift.x, y + shift.y));
    }
}

Image crop(const Image& image, const RectPx& rect) {
    Image part(rect.size);
    copyPixels(image, rect, part, {0, 0});
    return part;
}

RectPx visibleBounds(const Image& image, const RectPx& within) {
    const RectPx area = intersect(within, image.bounds());
    RectPx bounds;
    for (int y = area.origin.y; y < area.end().y; ++y) {
        const Rgba* row = image.row(y);
        int left = area.origin.x;
        int right = area.end().x;
        while (left < right && row[left].a == 0) ++left;
        while (left < right && row[right - 1].a == 0) --right;
        if (left < right) bounds = unite(bounds, {{left, y}, {right - left, 1}});
    }
    return bounds;
}

}  // namespace zoetrope
