// The patterns by which a GIF shows translucency and the colours that its palette lacks.
#include "encoders/gif/dither.h"

#include <algorithm>

#include "encoders/gif/hard_alpha.h"
#include "support/scratch.h"

namespace zoetrope::gif {
namespace {

using testing::Each;

Image flat(Rgba color) {
    Image image(glm::ivec2(8));
    std::ranges::fill(image.pixels(), color);
    return image;
}

int solidPixels(int alpha) {
    Image image = flat({1, 2, 3, std::uint8_t(alpha)});
    EXPECT_EQ(hardenAlpha(image), alpha != 0 && alpha != 255);
    return int(std::ranges::count(image.pixels(), Rgba{1, 2, 3, 255}));
}

TEST(HardAlpha, CoversAsMuchAsTheAlphaDid) {
    for (int alpha = 8; alpha < 248; ++alpha)
        EXPECT_NEAR(solidPixels(alpha), 64 * alpha / 255.0, 0.75) << alpha;
    for (const int alpha : {0, 7}) EXPECT_EQ(solidPixels(alpha), 0);
    for (const int alpha : {248, 255}) EXPECT_EQ(solidPixels(alpha), 64);
}

TEST(HardAlpha, CutsAnAntiAliasedEdgeStraight) {
    constexpr std::array<std::uint8_t, 8> kAcross{0, 0, 60, 190, 255, 255, 127, 0};
    for (const bool upright : {true, false}) {
        Image image = flat({});
        const auto at = [&](int i) -> Rgba& {
            return upright ? image.at(i % 8, i / 8) : image.at(i / 8, i % 8);
        };
        for (int i = 0; i < 64; ++i) at(i).a = kAcross[i % 8];
        hardenAlpha(image);
        for (int i = 0; i < 64; ++i) EXPECT_EQ(at(i).a, kAcross[i % 8] >= 128 ? 255 : 0) << i;
    }
}

const Palette kSquare{
    {0, 0, 0, 255}, {32, 0, 0, 255}, {0, 32, 0, 255}, {32, 32, 0, 255}, {255, 255, 255, 255}};

TEST(Dither, AveragesToTheColourFromNearColoursOnly) {
    const Dither dither(kSquare);
    for (std::uint8_t red = 0; red <= 32; ++red) {
        for (std::uint8_t green = 0; green <= 32; ++green) {
            glm::dvec2 mean(0);
            for (const int index : dither.index(flat({red, green, 0, 255}))) {
                ASSERT_THAT(index, testing::AllOf(testing::Ge(1), testing::Le(4)));
                mean += glm::dvec2(kSquare[index - 1].r, kSquare[index - 1].g) / 64.0;
            }
            // The nearest colour alone is off by up to 16.
            ASSERT_NEAR(mean.x, red, 4) << int(green);
            ASSERT_NEAR(mean.y, green, 4) << int(red);
        }
    }
}

TEST(Dither, LeavesAColourFlatThatThePaletteNearlyHas) {
    const Dither dither(kSquare);
    EXPECT_THAT(dither.index(flat({31, 1, 1, 255})), Each(2));
    EXPECT_THAT(dither.index(flat({9, 9, 9, 0})), Each(kClear));
    EXPECT_THAT(Dither({{9, 9, 9, 255}}).index(flat({0, 0, 0, 255})), Each(1));
}

TEST(Dither, GivesTheSameIndicesWhateverCameBefore) {
    Image many(glm::ivec2(1024));  // More colours than are remembered.
    std::uint32_t next = 0;
    for (Rgba& pixel : many.pixels()) {
        pixel = {std::uint8_t(next >> 12), std::uint8_t(next >> 6 & 63), std::uint8_t(next & 63),
                 255};
        ++next;
    }
    const Image few = flat({11, 20, 0, 255});
    const Dither used(kSquare);
    EXPECT_TRUE(used.index(many) == used.index(many));
    EXPECT_EQ(used.index(few), Dither(kSquare).index(few));
}

}  // namespace
}  // namespace zoetrope::gif
