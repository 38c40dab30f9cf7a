#include "encoders/gif/hard_alpha.h"

#include <algorithm>
#include <vector>

#include "encoders/gif/bayer.h"

namespace zoetrope::gif {
namespace {

// Alpha this close to either end would only scatter stray dots or holes.
constexpr int kMargin = 8;
constexpr int kEdgeReachPx = 2;
constexpr std::uint8_t kEdgeThreshold = 128;
constexpr std::uint8_t kSeesClear = 1, kSeesSolid = 2, kSeesBoth = kSeesClear | kSeesSolid;

bool anySoftAlpha(const Image& frame) {
    std::uint8_t soft = 0;
    for (const Rgba pixel : frame.pixels()) soft |= pixel.a != 0 && pixel.a != 255;
    return soft != 0;
}

// For each pixel, what lies within reach of it along its row.
std::vector<std::uint8_t> lookAlongRows(const Image& frame) {
    const size_t width = frame.sizePx().x;
    std::vector<std::uint8_t> seen(frame.pixels().size());
    std::vector<std::uint8_t> padded(width + 2 * kEdgeReachPx);
    std::uint8_t* const own = padded.data();
    for (int y = 0; y < frame.sizePx().y; ++y) {
        const Rgba* row = frame.row(y);
        for (size_t x = 0; x < width; ++x) {
            own[x + kEdgeReachPx] =
                (row[x].a < kMargin ? kSeesClear : 0) | (row[x].a > 255 - kMargin ? kSeesSolid : 0);
        }
        std::uint8_t* out = &seen[y * width];
        for (int shift = 0; shift <= 2 * kEdgeReachPx; ++shift) {
            for (size_t x = 0; x < width; ++x) out[x] |= own[x + shift];
        }
    }
    return seen;
}

// The least alpha that is solid, for each pixel of the rows that one tile of the pattern spans.
std::vector<std::uint8_t> patternThresholds(size_t width) {
    constexpr int kStep = 256 / kBayerRanks;
    std::vector<std::uint8_t> thresholds;
    thresholds.reserve(kBayerSidePx * width);
    for (const auto& ranks : kBayer) {
        for (size_t x = 0; x < width; ++x) {
            const int threshold = ranks[x % kBayerSidePx] * kStep + kStep / 2;
            thresholds.push_back(std::uint8_t(std::clamp(threshold, kMargin, 256 - kMargin)));
        }
    }
    return thresholds;
}

}  // namespace

bool hardenAlpha(Image& frame) {
    if (!anySoftAlpha(frame)) return false;
    const size_t width = frame.sizePx().x;
    const int lastRow = frame.sizePx().y - 1;
    const std::vector<std::uint8_t> alongRows = lookAlongRows(frame);
    const std::vector<std::uint8_t> thresholds = patternThresholds(width);
    for (int y = 0; y <= lastRow; ++y) {
        std::array<const std::uint8_t*, 2 * kEdgeReachPx + 1> nearRows{};
        for (int i = 0; i < std::ssize(nearRows); ++i)
            nearRows[i] = &alongRows[std::clamp(y + i - kEdgeReachPx, 0, lastRow) * width];
        const std::uint8_t* pattern = &thresholds[y % kBayerSidePx * width];
        Rgba* __restrict row = frame.row(y);
        for (size_t x = 0; x < width; ++x) {
            std::uint8_t seen = 0;
            for (const std::uint8_t* nearRow : nearRows) seen |= nearRow[x];
            const std::uint8_t patterned = pattern[x];
            row[x].a = row[x].a >= (seen == kSeesBoth ? kEdgeThreshold : patterned) ? 255 : 0;
        }
    }
    return true;
}

}  // namespace zoetrope::gif
