#include "formats/pictures/bmp_runs.h"

#include "core/bytes.h"

namespace zoetrope {
namespace {

// What follows a count of 0. Any higher value is a number of pixels that are stored one by one.
constexpr int kEndOfRow = 0, kEndOfImage = 1, kMove = 2;

// At 4 bits, a byte holds two pixels, which take turns in a run.
int indexIn(std::uint8_t byte, int pixel, int depth) {
    if (depth == 8) return byte;
    return pixel % 2 == 0 ? byte >> 4 : byte & 0x0F;
}

}  // namespace

Result<Image> unpackBmpRuns(const BmpRuns& runs) {
    const glm::ivec2 sizePx = runs.sizePx;
    Image image(sizePx);
    std::int64_t x = 0, y = 0;
    const auto put = [&](int index) {
        if (x < sizePx.x && y < sizePx.y)
            image.at(int(x), int(runs.topDown ? y : sizePx.y - 1 - y)) = runs.palette[index];
        ++x;
    };
    ByteReader in(runs.bytes, std::endian::little);
    while (true) {
        const int count = in.u8();
        const std::uint8_t value = in.u8();
        if (in.overran()) break;
        if (count > 0) {
            for (int i = 0; i < count; ++i) put(indexIn(value, i, runs.depth));
        } else if (value == kEndOfImage) {
            return image;
        } else if (value == kEndOfRow) {
            x = 0;
            ++y;
        } else if (value == kMove) {
            x += in.u8();
            y += in.u8();
        } else {
            const std::string_view stored = in.take((value * runs.depth + 15) / 16 * 2);
            if (in.overran()) break;
            for (int i = 0; i < value; ++i) put(indexIn(stored[i * runs.depth / 8], i, runs.depth));
        }
    }
    const bool filled = y >= sizePx.y || (y == sizePx.y - 1 && x >= sizePx.x);
    if (filled && runs.mayLackEndMark) return image;
    return fail("the image is cut short");
}

}  // namespace zoetrope
