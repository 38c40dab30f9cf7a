// Choosing a GIF's palette, and finding colours in it.
#include <algorithm>

#include "encoders/gif/indexer.h"
#include "encoders/gif/quantize.h"
#include "support/scratch.h"

namespace zoetrope::gif {
namespace {

Rgba nextColor(std::uint32_t& seed) {
    seed = seed * 1664525 + 1013904223;
    return {std::uint8_t(seed >> 24), std::uint8_t(seed >> 16), std::uint8_t(seed >> 8), 255};
}

int squaredDistance(Rgba a, Rgba b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

TEST(NearestColor, AgreesWithAFullSearchFromAnyGuess) {
    std::uint32_t seed = 1;
    Palette palette(kMaxColors);
    for (Rgba& color : palette) color = nextColor(seed);
    const NearestColor nearest(palette);
    for (int trial = 0; trial < 5000; ++trial) {
        const Rgba color = nextColor(seed);
        const auto best = std::min_element(palette.begin(), palette.end(), [&](Rgba a, Rgba b) {
            return squaredDistance(color, a) < squaredDistance(color, b);
        });
        ASSERT_EQ(nearest.find(color, trial % kMaxColors), best - palette.begin());
    }
}

TEST(Quantize, BeatsAnEvenCubeOnNoiseAndKeepsAFlatBackground) {
    constexpr Rgba kBackground{33, 47, 201, 255};
    std::uint32_t seed = 2;
    Image frame(glm::ivec2(400, 400));
    const auto noise = frame.pixels().first(frame.pixels().size() / 2);
    std::fill(frame.pixels().begin(), frame.pixels().end(), kBackground);
    for (Rgba& pixel : noise) pixel = nextColor(seed);
    Survey survey;
    survey.add(frame);
    const IndexedFrame indexed = Indexer(survey).index(frame);

    const NearestColor nearest(indexed.palette);
    double error = 0;
    for (const Rgba pixel : noise) {
        error += squaredDistance(pixel, indexed.palette[nearest.find(pixel, 0)]);
    }
    // Six levels a channel are 256/6 apart, and a step s costs s²/12 in each of three channels.
    EXPECT_LT(error / noise.size(), 3 * (256.0 / 6) * (256.0 / 6) / 12);
    EXPECT_EQ(indexed.palette[indexed.indices.back() - 1], kBackground);
}

TEST(Quantize, GivesAColourEvenForNothing) {
    EXPECT_EQ(quantize({}).size(), 1);
}

}  // namespace
}  // namespace zoetrope::gif
