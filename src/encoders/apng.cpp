// Animated PNG: each frame replaces the rectangle that changed.
#include <utility>

#include "core/bytes.h"
#include "encoders/changed_frames.h"
#include "encoders/png.h"
#include "encoders/writers.h"

namespace zoetrope {
namespace {

constexpr std::int64_t kLargestTerm = 0xffff;

// Seconds as a fraction of two 16-bit numbers, by continued fractions: 12 a second is exactly 1/12.
std::string delayFraction(Nanos duration) {
    std::int64_t top = 1, bottom = 0, lastTop = 0, lastBottom = 1;
    for (Nanos a = duration, b = kSecond; b != 0; a = std::exchange(b, a % b)) {
        const std::int64_t nextTop = a / b * top + lastTop;
        const std::int64_t nextBottom = a / b * bottom + lastBottom;
        if (std::max(nextTop, nextBottom) > kLargestTerm) break;
        lastTop = std::exchange(top, nextTop);
        lastBottom = std::exchange(bottom, nextBottom);
    }
    return bigEndian(top, 2) + bigEndian(bottom, 2);
}

// Control and data chunks share one count, in which the first frame's IDAT takes no part.
std::string frameChunks(int index, const Image& frame, const RectPx& rect, Nanos duration) {
    constexpr std::string_view kKeepAndReplace("\0\0", 2);  // DISPOSE_OP_NONE, BLEND_OP_SOURCE.
    std::string control = bigEndian(std::max(2 * index - 1, 0), 4);
    for (const int value : {rect.size.x, rect.size.y, rect.origin.x, rect.origin.y}) {
        control += bigEndian(value, 4);
    }
    control.append(delayFraction(duration)).append(kKeepAndReplace);
    const std::string data = pngPixelData(frame, rect);
    return pngChunk("fcTL", control) +
           (index == 0 ? pngChunk("IDAT", data) : pngChunk("fdAT", bigEndian(2 * index, 4) + data));
}

}  // namespace

Result<Notices> writeApng(const Animation& animation, const Path& path) {
    const auto delays =
        wholeDelays(animation.times, 1, kSecond / kLargestTerm + 1, kLargestTerm * kSecond);
    const int count = int(delays.size());
    TRY_ASSIGN(PendingFile file, PendingFile::create(path));
    TRY(file.write(pngHeader(animation.sizePx, animation.colorTags) +
                   pngChunk("acTL", bigEndian(count, 4) + bigEndian(animation.plays, 4))));

    const auto encode = [&](int index, const Image& frame, const RectPx& rect) {
        return frameChunks(index, frame, rect, delays[index].ticks);
    };
    TRY(writeChangedFrames(animation, delays, encode,
                           [&](const std::string& chunks) { return file.write(chunks); }));
    TRY(file.write(pngChunk("IEND", {})));
    TRY(animation.progress(1));
    TRY(file.commit());
    return Notices{};
}

}  // namespace zoetrope
