// Section numbers are those of the PNG specification, second edition.
#include "formats/pictures/png_pixels.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "core/inflate.h"
#include "platform/system.h"

namespace zoetrope {
namespace {

using Byte = std::uint8_t;
// GCC's and Clang's portable vector type: SSE2 or NEON underneath.
using Lanes = Byte __attribute__((vector_size(16)));

// After the scanlines: room for loads that overshoot, and for the surplus that some writers add.
constexpr size_t kSlackBytes = 4096;
constexpr const char* kDamaged = "the PNG's pixels are damaged or cut short";

Lanes load(const Byte* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

Lanes lesser(Lanes a, Lanes b) {
    return a < b ? a : b;
}

Lanes distance(Lanes a, Lanes b) {
    return (a < b ? b : a) - lesser(a, b);
}

// 9.4, kept within bytes: the corner's error is the sum of the other two where left and up lie on
// the same side of it, so that it cannot win, and otherwise their difference.
Lanes paeth(Lanes left, Lanes up, Lanes corner) {
    const Lanes leftError = distance(up, corner);
    const Lanes upError = distance(left, corner);
    const auto sameSide = Lanes((lesser(left, corner) == left) == (lesser(up, corner) == up));
    const Lanes cornerError = distance(leftError, upError) | sameSide;
    const Lanes leastError = lesser(leftError, upError);
    const Lanes nearer = leastError == leftError ? left : up;
    return lesser(leastError, cornerError) == leastError ? nearer : corner;
}

int channelsOf(const PngFormat& format) {
    constexpr std::array kChannels{1, 0, 3, 1, 2, 0, 4};
    return kChannels[size_t(format.color)];
}

// With the filter's byte.
size_t scanlineBytes(const PngFormat& format, int width) {
    return 1 + (size_t(width) * channelsOf(format) * format.depth + 7) / 8;
}

// Undoes the filters of one scanline after another (9.2).
class Unfilter {
public:
    Unfilter(const PngFormat& format, int width)
        : pixelBytes_(std::max(channelsOf(format) * format.depth / 8, 1)),
          rowBytes_(scanlineBytes(format, width) - 1),
          row_(rowBytes_ + sizeof(Lanes)),
          above_(row_) {}

    // The row's samples, or null for an unknown filter.
    const Byte* next(const Byte* scanline) {
        row_.swap(above_);
        const Byte* in = scanline + 1;
        switch (scanline[0]) {
            case 0: std::memcpy(row_.data(), in, rowBytes_); break;
            case 1: add(in, pixelBytes_, [](Lanes left, Lanes, Lanes) { return left; }); break;
            case 2: add(in, sizeof(Lanes), [](Lanes, Lanes up, Lanes) { return up; }); break;
            case 3:
                add(in, pixelBytes_,
                    [](Lanes a, Lanes b, Lanes) { return (a & b) + ((a ^ b) >> 1); });
                break;
            case 4:
                add(in, pixelBytes_, [](Lanes a, Lanes b, Lanes c) { return paeth(a, b, c); });
                break;
            default: return nullptr;
        }
        return row_.data();
    }

private:
    // All channels of a pixel go at once. Lanes past `step` hold rubbish that the next store
    // covers.
    template <typename Predict>
    void add(const Byte* in, size_t step, Predict predict) {
        Byte* out = row_.data();
        const Byte* above = above_.data();
        Lanes left{};
        Lanes corner{};
        for (size_t i = 0, end = rowBytes_; i < end; i += step) {
            const Lanes up = load(above + i);
            left = load(in + i) + predict(left, up, corner);
            corner = up;
            std::memcpy(out + i, &left, sizeof left);
        }
    }

    size_t pixelBytes_;
    size_t rowBytes_;
    std::vector<Byte> row_;
    std::vector<Byte> above_;
};

int sampleAt(const Byte* samples, int index, int depth) {
    if (depth == 16) return samples[2 * index] << 8 | samples[2 * index + 1];
    const int bit = index * depth;
    return samples[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1);
}

void expandAnyRow(const Byte* samples, const PngFormat& format, std::span<Rgba> row) {
    const int channels = channelsOf(format);
    const int scale = format.depth < 8 ? 255 / ((1 << format.depth) - 1) : 1;
    const int shift = format.depth == 16 ? 8 : 0;
    const auto toByte = [&](int sample) { return Byte(sample * scale >> shift); };
    int index = 0;
    const auto take = [&] { return sampleAt(samples, index++, format.depth); };
    for (Rgba& pixel : row) {
        const int first = take();
        if (format.color == PngColor::Indexed) {
            pixel = format.palette[first];
            continue;
        }
        const auto rgb =
            channels < 3 ? std::array{first, first, first} : std::array{first, take(), take()};
        pixel = {toByte(rgb[0]), toByte(rgb[1]), toByte(rgb[2]), 255};
        if (channels % 2 == 0) {
            pixel.a = toByte(take());
        } else if (rgb == format.clearColor) {
            pixel.a = 0;
        }
    }
}

// The three layouts that sheets nearly always have get loops of their own.
void expandRow(const Byte* samples, const PngFormat& format, std::span<Rgba> row) {
    const bool bytes = format.depth == 8;
    if (bytes && format.color == PngColor::Rgba) {
        std::memcpy(row.data(), samples, row.size_bytes());
    } else if (bytes && format.color == PngColor::Rgb && !format.clearColor) {
        for (Rgba& pixel : row) {
            std::memcpy(&pixel, samples, sizeof pixel);
            pixel.a = 255;
            samples += 3;
        }
    } else if (bytes && format.color == PngColor::Indexed) {
        for (Rgba& pixel : row) pixel = format.palette[*samples++];
    } else {
        expandAnyRow(samples, format, row);
    }
}

// The scanlines are inflated into the end of the image's own memory and the pixels written from
// its start, never catching up with them, so a large sheet needs no second buffer.
Result<Image> decodeInPlace(std::string_view stream, const PngFormat& format, glm::ivec2 sizePx) {
    const size_t stride = scanlineBytes(format, sizePx.x);
    const size_t packedBytes = stride * sizePx.y;
    const size_t imageBytes = sizeof(Rgba) * sizePx.x * sizePx.y;
    if (!mayInflateTo(stream, packedBytes)) return fail(kDamaged);
    const size_t end = std::max(packedBytes, imageBytes);
    Image image(sizePx, allocateForFilling(end + kSlackBytes));
    Byte* scanline = reinterpret_cast<Byte*>(image.row(0)) + end - packedBytes;
    if (inflate(stream, {scanline, packedBytes + kSlackBytes}) < packedBytes) return fail(kDamaged);

    Unfilter unfilter(format, sizePx.x);
    for (int y = 0; y < sizePx.y; ++y, scanline += stride) {
        const Byte* samples = unfilter.next(scanline);
        if (!samples) return fail(kDamaged);
        expandRow(samples, format, {image.row(y), size_t(sizePx.x)});
    }
    // 16-bit scanlines took up to twice the room that the image needs to keep.
    return format.depth == 16 ? crop(image, image.bounds()) : std::move(image);
}

// One of the seven reduced images of Adam7 (8.2).
struct Pass {
    glm::ivec2 first;
    glm::ivec2 step;

    [[nodiscard]] glm::ivec2 sizeIn(glm::ivec2 imagePx) const {
        const glm::ivec2 size = (imagePx - first + step - 1) / step;
        return size.x > 0 ? size : glm::ivec2(0);
    }
};

Result<Image> decodeInterlaced(std::string_view stream, const PngFormat& format,
                               glm::ivec2 sizePx) {
    const std::array<Pass, 7> passes{{{{0, 0}, {8, 8}},
                                      {{4, 0}, {8, 8}},
                                      {{0, 4}, {4, 8}},
                                      {{2, 0}, {4, 4}},
                                      {{0, 2}, {2, 4}},
                                      {{1, 0}, {2, 2}},
                                      {{0, 1}, {1, 2}}}};
    size_t packedBytes = 0;
    for (const Pass& pass : passes) {
        packedBytes += scanlineBytes(format, pass.sizeIn(sizePx).x) * pass.sizeIn(sizePx).y;
    }
    if (!mayInflateTo(stream, packedBytes)) return fail(kDamaged);
    std::vector<Byte> scanlines(packedBytes + kSlackBytes);
    if (inflate(stream, scanlines) < packedBytes) return fail(kDamaged);

    Image image(sizePx);
    const Byte* scanline = scanlines.data();
    for (const Pass& pass : passes) {
        const glm::ivec2 size = pass.sizeIn(sizePx);
        Unfilter unfilter(format, size.x);
        std::vector<Rgba> row(size.x);
        for (int y = 0; y < size.y; ++y, scanline += scanlineBytes(format, size.x)) {
            const Byte* samples = unfilter.next(scanline);
            if (!samples) return fail(kDamaged);
            expandRow(samples, format, row);
            Rgba* target = &image.at(pass.first.x, pass.first.y + y * pass.step.y);
            for (int x = 0; x < size.x; ++x) target[x * pass.step.x] = row[x];
        }
    }
    return image;
}

}  // namespace

Result<Image> decodePngPixels(std::string_view stream, const PngFormat& format, glm::ivec2 sizePx) {
    return format.interlaced ? decodeInterlaced(stream, format, sizePx)
                             : decodeInPlace(stream, format, sizePx);
}

}  // namespace zoetrope
