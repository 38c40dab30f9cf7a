// Pixels in memory: 8-bit RGBA, straight alpha, top row first, no padding.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

#include "core/color.h"
#include "core/rect.h"
#include "core/result.h"

namespace zoetrope {

// Move-only, because a sheet can be a gigabyte: share it as an ImagePtr, or copy it with crop().
class Image {
public:
    Image() = default;
    // Fully transparent. Pass a size that came from a file through checkImageSize() first.
    explicit Image(glm::ivec2 sizePx);
    // Takes over pixels that a decoder got from malloc.
    Image(glm::ivec2 sizePx, void* mallocedPixels);

    [[nodiscard]] glm::ivec2 sizePx() const { return sizePx_; }
    [[nodiscard]] RectPx bounds() const { return {{0, 0}, sizePx_}; }
    [[nodiscard]] std::span<Rgba> pixels() { return {pixels_.get(), offset(0, sizePx_.y)}; }
    [[nodiscard]] std::span<const Rgba> pixels() const {
        return {pixels_.get(), offset(0, sizePx_.y)};
    }
    [[nodiscard]] Rgba* row(int y) { return pixels_.get() + offset(0, y); }
    [[nodiscard]] const Rgba* row(int y) const { return pixels_.get() + offset(0, y); }
    [[nodiscard]] Rgba& at(int x, int y) { return row(y)[x]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return row(y)[x]; }

private:
    struct Free {
        void operator()(Rgba* pixels) const { std::free(pixels); }
    };
    [[nodiscard]] size_t offset(int x, int y) const { return size_t(y) * sizePx_.x + x; }

    glm::ivec2 sizePx_{0};
    std::unique_ptr<Rgba, Free> pixels_;
};

using ImagePtr = std::shared_ptr<const Image>;

// Refuses `count` images of this size if they pass the limits, before anything is allocated.
[[nodiscard]] Result<void> checkImageSize(std::int64_t width, std::int64_t height,
                                          std::int64_t count = 1);

// Replaces pixels of `target`; whatever falls outside either image is left out.
void copyPixels(const Image& source, const RectPx& from, Image& target, glm::ivec2 to);
[[nodiscard]] Image crop(const Image& image, const RectPx& rect);
// The smallest rectangle inside `within` that holds every pixel that is not fully transparent.
[[nodiscard]] RectPx visibleBounds(const Image& image, const RectPx& within);

}  // namespace zoetrope
