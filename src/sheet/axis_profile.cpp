#include "sheet/axis_profile.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "sheet/ink.h"

namespace zoetrope {
namespace {

constexpr int kMaxSamples = 1 << 21;
constexpr int kMaxScanlines = 256;
constexpr int kBands = 32;
constexpr int kMaxAnchors = 256;
constexpr int kMaxShiftPx = 16'384;
constexpr int kMinRuleLengthPx = 16;  // A shorter line can be of one colour by chance.

// At most `limit` of the numbers below `size`, spread evenly but at no fixed step, which could fall
// in with the grid's own.
std::vector<int> spread(int size, int limit) {
    constexpr double kGoldenRatio = 1.618033988749895;
    const int count = std::min(size, limit);
    std::vector<int> picks(count);
    for (int i = 0; i < count; ++i) {
        picks[i] = int((i + std::fmod(i * kGoldenRatio, 1.0)) * size / count);
    }
    return picks;
}

// The ink of some scanlines along the axis. Row i of the result is line i.
Image sampleLines(const Image& image, int axis, std::optional<Rgba> background) {
    const int length = image.sizePx()[axis];
    const std::vector<int> scanlines =
        spread(image.sizePx()[1 - axis], std::min(kMaxScanlines, kMaxSamples / length));
    Image lines({int(scanlines.size()), length});
    for (int line = 0; line < length; ++line) {
        std::ranges::transform(scanlines, lines.row(line), [&](int across) {
            return toInk(axis == 0 ? image.at(line, across) : image.at(across, line), background);
        });
    }
    return lines;
}

// Grid lines and gutters: lines of one colour that stand out from those beside them. Where most
// lines are of one colour, it is the frames themselves that are plain.
std::vector<bool> findRules(const Image& lines) {
    const int width = lines.sizePx().x;
    const int length = lines.sizePx().y;
    const auto countOf = [&](Rgba color, int line) {
        if (line < 0 || line >= length) return 0;
        return int(std::count(lines.row(line), lines.row(line) + width, color));
    };
    std::vector<bool> ruled(length);
    int flatLines = 0;
    for (int begin = 0; begin < length;) {
        const Rgba color = lines.at(0, begin);
        int end = begin;
        while (color.a != 0 && countOf(color, end) == width) ++end;
        flatLines += end - begin;
        if (end > begin && 2 * std::max(countOf(color, begin - 1), countOf(color, end)) < width) {
            std::fill(ruled.begin() + begin, ruled.begin() + end, true);
        }
        begin = std::max(end, begin + 1);
    }
    if (width < kMinRuleLengthPx || 2 * flatLines >= length) ruled.assign(length, false);
    return ruled;
}

// Rules are not art. Those that run along the axis are scanlines that never change.
void eraseRules(Image& lines, AxisProfile& profile) {
    const int width = lines.sizePx().x;
    const std::vector<bool> ruled = findRules(lines);
    std::vector<std::uint8_t> varies(width);
    for (int line = 0; line < profile.lengthPx; ++line) {
        for (int i = 0; i < width; ++i)
            varies[i] = varies[i] || lines.at(i, line) != lines.at(i, 0);
    }
    for (int line = 0; line < profile.lengthPx; ++line) {
        profile.ruled.push(ruled[line]);
        for (int i = 0; i < width; ++i) {
            if (ruled[line] || !varies[i]) lines.at(i, line) = {};
        }
    }
}

void measureLines(const Image& lines, AxisProfile& profile) {
    const int width = lines.sizePx().x;
    const double full = 255.0 * width;
    const std::vector<Rgba> outside(width);
    for (int line = 0; line < profile.lengthPx; ++line) {
        const Rgba* row = lines.row(line);
        const Rgba* before = line > 0 ? lines.row(line - 1) : outside.data();
        int ink = 0;
        int contact = 0;
        int step = 0;
        int edge = 0;
        int detail = 0;
        for (int i = 0; i < width; ++i) {
            const int shared = std::min(row[i].a, before[i].a);
            const int change = colorDistance(row[i], before[i]);
            ink += row[i].a;
            contact += shared;
            step += shared * change;
            edge += change;
            detail += colorDistance(row[i], row[std::max(i - 1, 0)]);
        }
        if (ink > 0 && profile.inkEnd == 0) profile.inkBegin = line;
        if (ink > 0) profile.inkEnd = line + 1;
        profile.ink.push(ink / full);
        profile.inkMoment.push(ink / full * (line + 0.5));
        profile.inked.push(ink > 0);
        profile.detail.push(detail / full);
        profile.edge.push(edge / full);
        profile.contact.push(contact / full);
        profile.contactSquared.push(contact / full * contact / full);
        profile.open.push(contact == 0);
        profile.step.push(step / full);
        profile.stepContact.push(step > 0 ? contact / full : 0);
    }
}

// A line in brief: the mean colour of each of a few bands.
using Digest = std::array<std::uint8_t, 4 * kBands>;

Digest digestOf(const Rgba* row, int width) {
    Digest digest{};
    const int perBand = (width + kBands - 1) / kBands;
    for (int band = 0; band * perBand < width; ++band) {
        glm::ivec4 sum(perBand - 1);  // Rounds up, so that sparse art leaves a trace.
        for (int i = band * perBand; i < std::min(width, (band + 1) * perBand); ++i) {
            sum += glm::ivec4(row[i].r, row[i].g, row[i].b, row[i].a);
        }
        for (int c = 0; c < 4; ++c) digest[4 * band + c] = std::uint8_t(sum[c] / perBand);
    }
    return digest;
}

int distance(const Digest& a, const Digest& b) {
    int sum = 0;
    for (size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
    return sum;
}

// `weights` has each line's distance from a blank one.
template <class Distance>
RunningSum mismatchByShift(const AxisProfile& profile, const std::vector<int>& weights,
                           const Distance& distanceBetween) {
    const int shifts = std::min(profile.lengthPx, kMaxShiftPx);
    // Starting both at 1 makes two blanks unlike: they say nothing for a shift.
    std::vector<int> unlike(shifts, 1);
    std::vector<int> all(shifts, 1);
    for (const int anchor : spread(profile.inkEnd, kMaxAnchors)) {
        for (int shift = 0; shift < std::min(shifts, profile.lengthPx - anchor); ++shift) {
            unlike[shift] += distanceBetween(anchor, anchor + shift);
            all[shift] += weights[anchor] + weights[anchor + shift];
        }
    }
    RunningSum mismatch;
    for (int shift = 0; shift < shifts; ++shift) mismatch.push(double(unlike[shift]) / all[shift]);
    return mismatch;
}

void measureShifts(const Image& lines, AxisProfile& profile) {
    const int length = profile.lengthPx;
    std::vector<Digest> digests(length);
    std::vector<int> weights(length);
    std::vector<int> details(length);
    for (int line = 0; line < length; ++line) {
        digests[line] = digestOf(lines.row(line), lines.sizePx().x);
        weights[line] = distance(digests[line], {});
        details[line] = int(profile.detail.at(line) * (1 << 20));
    }
    profile.mismatch = mismatchByShift(
        profile, weights, [&](int a, int b) { return distance(digests[a], digests[b]); });
    profile.detailMismatch = mismatchByShift(
        profile, details, [&](int a, int b) { return std::abs(details[a] - details[b]); });
}

}  // namespace

AxisProfile measureAxis(const Image& image, int axis, std::optional<Rgba> background) {
    Image lines = sampleLines(image, axis, background);
    AxisProfile profile{.lengthPx = image.sizePx()[axis]};
    eraseRules(lines, profile);
    measureLines(lines, profile);
    measureShifts(lines, profile);
    return profile;
}

}  // namespace zoetrope
