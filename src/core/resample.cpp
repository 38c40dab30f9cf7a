#include "core/resample.h"

#include <algorithm>
#include <vector>

#include "core/parallel.h"

namespace zoetrope {
namespace {

// The compiler's own vector types, so that a pixel is one register on any processor.
using Floats = float __attribute__((vector_size(16)));
using Ints = int __attribute__((vector_size(16)));

// The source pixels that one new pixel covers along an axis.
struct Cover {
    int first;
    int last;
    float firstShare;
    float lastShare;  // Zero where it covers one pixel only.
};

std::vector<Cover> coversOf(int from, int to) {
    std::vector<Cover> covers(to);
    for (std::int64_t i = 0; Cover & cover : covers) {
        const std::int64_t start = i * from;
        const std::int64_t end = ++i * from;
        cover.first = int(start / to);
        cover.last = int((end - 1) / to);
        cover.firstShare =
            float(std::min(end, std::int64_t{cover.first + 1} * to) - start) / float(to);
        cover.lastShare =
            cover.first == cover.last ? 0 : float(end - std::int64_t{cover.last} * to) / float(to);
    }
    return covers;
}

// The trace keeps the colour of data maps that have no alpha; weigh_alpha.glsl has the same.
constexpr float kTrace = 0.0255f;

void addRow(const Rgba* row, float share, bool premultiplied, std::vector<Floats>& sums) {
    for (Floats& sum : sums) {
        const Rgba pixel = *row++;
        const float alpha = float(pixel.a) + kTrace;
        const float weight = premultiplied ? 1 : alpha;
        const Floats color = __builtin_convertvector((Ints{pixel.r, pixel.g, pixel.b, 1}), Floats);
        sum += color * Floats{weight, weight, weight, alpha} * share;
    }
}

}  // namespace

Image resample(const Image& image, const RectPx& from, glm::ivec2 sizePx, bool premultiplied) {
    Image result(sizePx);
    const std::vector<Cover> across = coversOf(from.size.x, sizePx.x);
    const std::vector<Cover> down = coversOf(from.size.y, sizePx.y);
    const float area = float(from.size.x) / float(sizePx.x) * float(from.size.y) / float(sizePx.y);

    constexpr std::int64_t kPixelsPerBand = 1 << 18;
    const int bands = int(std::clamp<std::int64_t>(
        std::int64_t{from.size.x} * from.size.y / kPixelsPerBand, 1, sizePx.y));
    parallelFor(bands, [&](int band) {
        std::vector<Floats> sums(from.size.x);
        for (int y = band * sizePx.y / bands; y < (band + 1) * sizePx.y / bands; ++y) {
            std::ranges::fill(sums, Floats{});
            for (int row = down[y].first; row <= down[y].last; ++row) {
                const float share = row == down[y].first  ? down[y].firstShare
                                    : row == down[y].last ? down[y].lastShare
                                                          : 1;
                addRow(&image.at(from.origin.x, from.origin.y + row), share, premultiplied, sums);
            }
            Rgba* out = result.row(y);
            for (const Cover& cover : across) {
                Floats sum =
                    sums[cover.first] * cover.firstShare + sums[cover.last] * cover.lastShare;
                for (int x = cover.first + 1; x < cover.last; ++x) sum += sums[x];
                const float weight = premultiplied ? area : sum[3];
                const Ints bytes =
                    __builtin_convertvector(sum / Floats{weight, weight, weight, area} +
                                                Floats{0.5f, 0.5f, 0.5f, 0.5f - kTrace},
                                            Ints);
                *out++ = {std::uint8_t(bytes[0]), std::uint8_t(bytes[1]), std::uint8_t(bytes[2]),
                          std::uint8_t(bytes[3])};
            }
        }
    });
    return result;
}

}  // namespace zoetrope
