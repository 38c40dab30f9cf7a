#include "sheet/detect.h"

#include "sheet/drawing.h"
#include "sheet/name_hint.h"

namespace zoetrope {
namespace {

std::string describe(const Image& image, const GridSpec& spec) {
    const Grid grid = must(fitGrid(spec, image.sizePx()));
    return fmt::format("{}x{} of {}x{}, margin {}, spacing {}", grid.count.x, grid.count.y,
                       grid.cellPx.x, grid.cellPx.y, grid.marginPx, grid.spacingPx);
}

std::string found(const Image& image, std::string_view name = "") {
    return describe(image, detectGrid(image, name).grids.front());
}

std::string found(const Layout& layout, const Art& art) {
    return found(drawSheet(layout, art));
}

bool isOneFrame(const Image& image) {
    return detectGrid(image, "").grids.front() == GridSpec{};
}

Image clouds(glm::ivec2 sizePx, unsigned seed) {
    return paint(sizePx, [&](int x, int y) {
        double sum = 0;
        for (unsigned wave = 0; wave < 12; ++wave) {
            sum += std::sin((x * (noise(seed, wave, 0) - 128) + y * (noise(seed, wave, 1) - 128)) /
                                600.0 +
                            noise(seed, wave, 2));
        }
        const auto level = std::uint8_t(128 + 10 * sum);
        return Rgba{level, level, 200, 255};
    });
}

TEST(Detect, FindsStripsAndSheets) {
    EXPECT_EQ(found({{6, 1}, {32, 32}}, walker), "6x1 of 32x32, margin 0, spacing 0");
    EXPECT_EQ(found({{1, 7}, {24, 40}}, walker), "1x7 of 24x40, margin 0, spacing 0");
    EXPECT_EQ(found({{5, 3}, {37, 53}}, walker), "5x3 of 37x53, margin 0, spacing 0");
    EXPECT_EQ(found({{2, 1}, {24, 24}}, walker), "2x1 of 24x24, margin 0, spacing 0");
}

TEST(Detect, FindsRaggedRows) {
    EXPECT_EQ(found({.count = {8, 4}, .cellPx = {30, 30}, .rowLengths = {2, 8, 3, 1}}, walker),
              "8x4 of 30x30, margin 0, spacing 0");
}

TEST(Detect, PartsFramesThatTouch) {
    EXPECT_EQ(found({{5, 2}, {22, 22}}, ball), "5x2 of 22x22, margin 0, spacing 0");
    EXPECT_EQ(found({{4, 3}, {48, 27}}, footage), "4x3 of 48x27, margin 0, spacing 0");
}

TEST(Detect, FindsMarginAndSpacing) {
    EXPECT_EQ(found({{6, 4}, {22, 22}, 5, 3}, ball), "6x4 of 22x22, margin 5, spacing 3");
    EXPECT_EQ(found({{7, 3}, {16, 16}, 0, 1}, ball), "7x3 of 16x16, margin 0, spacing 1");
    EXPECT_EQ(found({{4, 3}, {40, 30}, 8, 0}, footage), "4x3 of 40x30, margin 8, spacing 0");
}

TEST(Detect, FindsWidePadding) {
    EXPECT_EQ(found({{4, 3}, {70, 50}, 64, 40}, footage), "4x3 of 70x50, margin 64, spacing 40");
}

TEST(Detect, FindsAFewLargeFrames) {
    EXPECT_EQ(found({{2, 1}, {700, 700}}, walker), "2x1 of 700x700, margin 0, spacing 0");
}

TEST(Detect, FindsFiguresOnAShadedGround) {
    const Art scene = [](int frame, double u, double v) {
        const Rgba figure = walker(frame, u, v);
        return figure.a != 0 ? figure : Rgba{40, std::uint8_t(128 + 100 * v), 120, 255};
    };
    EXPECT_EQ(found({{2, 1}, {32, 32}}, scene), "2x1 of 32x32, margin 0, spacing 0");
    EXPECT_EQ(found({{4, 1}, {30, 42}}, scene), "4x1 of 30x42, margin 0, spacing 0");
}

TEST(Detect, KeepsBlankPaddingOnlyRoundFullFrames) {
    EXPECT_EQ(found({{6, 3}, {32, 32}, 1, 2}, ball), "6x3 of 34x34, margin 0, spacing 0");
    EXPECT_EQ(found({{6, 3}, {32, 32}, 1, 2}, footage), "6x3 of 32x32, margin 1, spacing 2");
}

TEST(Detect, LeavesOutDrawnGridLines) {
    Layout layout{.count = {5, 3}, .cellPx = {28, 28}, .marginPx = 1, .spacingPx = 1};
    layout.lines = Rgba{0, 160, 0, 255};
    EXPECT_EQ(found(layout, walker), "5x3 of 28x28, margin 1, spacing 1");
    EXPECT_EQ(detectGrid(drawSheet(layout, walker), "").background, std::nullopt);
    layout.ground = kMagenta;
    EXPECT_EQ(found(layout, walker), "5x3 of 28x28, margin 1, spacing 1");
    EXPECT_EQ(detectGrid(drawSheet(layout, walker), "").background, kMagenta);
    layout.marginPx = 0;
    layout.extraPx = {1, 1};
    EXPECT_EQ(found(layout, walker), "5x3 of 28x28, margin 0, spacing 1");
}

TEST(Detect, IgnoresPixelsAfterTheLastCell) {
    EXPECT_EQ(found({{6, 4}, {20, 20}, 0, 0, {8, 13}}, ball), "6x4 of 20x20, margin 0, spacing 0");
    EXPECT_EQ(found({{5, 3}, {32, 24}, 0, 2, {2, 2}}, footage),
              "5x3 of 32x24, margin 0, spacing 2");
}

TEST(Detect, SpreadsASizeThatDoesNotDivide) {
    const Image image = paint({512, 512}, [](int x, int y) {
        const double column = (x + 0.5) * 6 / 512;
        const double row = (y + 0.5) * 5 / 512;
        return walker(int(row) * 6 + int(column), 2 * std::fmod(column, 1) - 1,
                      2 * std::fmod(row, 1) - 1);
    });
    EXPECT_EQ(detectGrid(image, "").grids.front(), (GridSpec{.count = {6, 5}}));
}

TEST(Detect, NamesTheColourThatArtStandsOn) {
    for (const Rgba ground : {kMagenta, kBlack}) {
        const Image image =
            drawSheet({.count = {4, 2}, .cellPx = {26, 34}, .ground = ground}, walker);
        EXPECT_EQ(found(image), "4x2 of 26x34, margin 0, spacing 0");
        EXPECT_EQ(detectGrid(image, "").background, ground);
    }
}

TEST(Detect, FindsNoBackgroundInFullOrOutlinedFrames) {
    const Art solid = [](int frame, double, double) {
        return Rgba{std::uint8_t(frame * 80), std::uint8_t(frame % 2 * 255), 0, 255};
    };
    const Art outline = [](int, double u, double v) {
        return std::max(std::abs(u), std::abs(v)) > 0.8 ? kBlack : kClear;
    };
    for (const Art& art : {solid, outline, Art(footage), Art(walker)}) {
        EXPECT_EQ(detectGrid(drawSheet({{4, 1}, {32, 32}}, art), "").background, std::nullopt);
    }
    EXPECT_EQ(found({{4, 1}, {32, 32}}, solid), "4x1 of 32x32, margin 0, spacing 0");
    EXPECT_EQ(detectGrid(paint({32, 32}, [](int, int) { return kBlack; }), "").background,
              std::nullopt);
}

TEST(Detect, LeavesTexturesAndSingleSpritesWhole) {
    const auto grain = [](int x, int y) { return Rgba{noise(x, y), noise(y, x), 90, 255}; };
    for (unsigned seed = 0; seed < 6; ++seed) {
        EXPECT_TRUE(isOneFrame(clouds({128, seed % 2 ? 128 : 64}, seed))) << seed;
    }
    EXPECT_TRUE(isOneFrame(paint({128, 128}, grain)));
    EXPECT_TRUE(isOneFrame(paint({128, 128}, [&](int x, int y) { return grain(x / 8, y / 8); })));
    EXPECT_TRUE(isOneFrame(paint({128, 128}, [&](int x, int y) { return grain(x % 32, y % 32); })));
    EXPECT_TRUE(isOneFrame(drawSheet({{1, 1}, {48, 64}}, walker)));
    EXPECT_TRUE(isOneFrame(drawSheet({{1, 1}, {64, 64}}, ball)));
    EXPECT_TRUE(isOneFrame(drawSheet({{1, 1}, {160, 90}}, footage)));
    EXPECT_TRUE(isOneFrame(Image({256, 32})));
}

TEST(Detect, ANameDecidesWhatThePixelsLeaveOpen) {
    const Image image = clouds({128, 128}, 1);
    EXPECT_EQ(found(image, "smoke_4x4"), "4x4 of 32x32, margin 0, spacing 0");
    EXPECT_EQ(found(image, "smoke_64x64"), "2x2 of 64x64, margin 0, spacing 0");
    EXPECT_EQ(found(clouds({160, 32}, 2), "Fog_Strip5"), "5x1 of 32x32, margin 0, spacing 0");
}

TEST(Detect, ClearPixelsOutweighAWrongName) {
    const Image image = drawSheet({{6, 4}, {24, 24}}, walker);
    for (const char* name : {"hero_16x16", "hero_4x6", "hero_strip5", "hero_144x96", "hero_0x0"}) {
        EXPECT_EQ(found(image, name), "6x4 of 24x24, margin 0, spacing 0") << name;
    }
}

TEST(NameHint, ReadsPairsAndStrips) {
    EXPECT_EQ(readNameHint("v2_fire 8 X 4 final", {99, 99}).count, glm::ivec2(8, 4));
    EXPECT_EQ(readNameHint("огонь_32×48", {99, 99}).cellPx, glm::ivec2(32, 48));
    EXPECT_EQ(readNameHint("run_strip6", {16, 96}).count, glm::ivec2(1, 6));
    for (const char* name : {"", "fox2", "hero@2x", "x8", "99999999999999x2", "a_64x32"}) {
        EXPECT_EQ(readNameHint(name, {64, 32}).count, glm::ivec2(0)) << name;
    }
}

TEST(Detect, KeepsFramesSteadyInRandomLayouts) {
    constexpr unsigned kSheets = 60;
    unsigned steady = 0;
    for (unsigned seed = 0; seed < kSheets; ++seed) {
        const Layout layout{.count = {3 + noise(seed, 1) % 6, 2 + noise(seed, 2) % 3},
                            .cellPx = {17 + noise(seed, 3) % 20, 17 + noise(seed, 4) % 20},
                            .marginPx = noise(seed, 5) % 6,
                            .spacingPx = noise(seed, 6) % 5,
                            .ground = seed % 2 ? kClear : kMagenta};
        const Image image = drawSheet(layout, std::array{walker, ball, footage}[seed % 3]);
        const Grid grid = must(fitGrid(detectGrid(image, "").grids.front(), image.sizePx()));
        steady += grid.count == layout.count &&
                  grid.spanPx == layout.count * (layout.cellPx + layout.spacingPx);
    }
    EXPECT_GE(steady, kSheets * 95 / 100);
}

TEST(Detect, OffersDistinctGridsThatFitAnyImage) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        const int limitPx = seed % 3 == 0 ? 5 : 60;
        const glm::ivec2 sizePx(1 + noise(seed, 1) % limitPx, 1 + noise(seed, 2) % limitPx);
        const Image image = paint(sizePx, [&](int x, int y) {
            return noise(seed, x / 3, y / 3) < noise(seed) ? kOrange : seed % 2 ? kClear : kBlack;
        });
        const auto grids = detectGrid(image, seed % 5 ? "" : "a_3x2").grids;
        ASSERT_LE(grids.size(), 5U);
        EXPECT_THAT(grids, testing::Contains(GridSpec{}));
        for (const GridSpec& spec : grids) {
            EXPECT_EQ(must(fitGrid(spec, sizePx)).count, spec.count);
            EXPECT_EQ(std::ranges::count(grids, spec.count, &GridSpec::count), 1);
        }
    }
}

TEST(Detect, FindsAStripLongerThanAnyTexture) {
    EXPECT_EQ(found({{2100, 1}, {16, 16}}, ball), "2100x1 of 16x16, margin 0, spacing 0");
}

}  // namespace
}  // namespace zoetrope
