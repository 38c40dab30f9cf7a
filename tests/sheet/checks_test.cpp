#include "sheet/checks.h"

#include <numbers>

#include "sheet/drawing.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;

// Such as "empty 1 2; repeated 4".
std::string summary(const Sheet& sheet, const CheckOptions& options = {}) {
    std::string text;
    for (const SheetProblem& problem : checkSheet(sheet, options)) {
        text += (text.empty() ? "" : "; ") + problem.kind;
        for (const int frame : problem.frames) text += fmt::format(" {}", frame);
    }
    return text;
}

// A strip of the walker's poses; -1 is a blank.
Sheet poses(const std::vector<int>& order, Rgba ground = kClear) {
    const glm::ivec2 count(int(order.size()), 1);
    const auto art = [&](int frame, double u, double v) {
        return order[frame] < 0 ? kClear : walker(order[frame], u, v);
    };
    return slice(drawSheet({.count = count, .cellPx = {16, 16}, .ground = ground}, art),
                 {.count = count}, ground);
}

TEST(Checks, SoundSheetsHaveNoProblems) {
    for (const Art& art : {Art(walker), Art(ball), Art(footage)}) {
        EXPECT_EQ(summary(slice(drawSheet({{4, 2}, {32, 32}}, art), {.count = {4, 2}})), "");
    }
}

TEST(Checks, FindsArtThatCrossesABorder) {
    for (const Rgba ground : {kClear, kMagenta}) {
        Image image = drawSheet({.count = {4, 2}, .cellPx = {32, 32}, .ground = ground}, walker);
        fill(image, {{52, 14}, {15, 3}}, kOrange);
        fill(image, {{98, 25}, {3, 10}}, kOrange);
        EXPECT_EQ(summary(slice(std::move(image), {.count = {4, 2}}), {.background = ground}),
                  "crosses_border 1 2 3 7");
    }
}

TEST(Checks, AWrongGridCutsThroughArt) {
    EXPECT_THAT(summary(slice(drawSheet({{3, 1}, {32, 32}}, walker), {.count = {2, 1}})),
                "crosses_border 0 1");
}

TEST(Checks, HollowFiguresThatFillTheirCellsOnlyTouch) {
    const Art cup = [](int frame, double u, double v) {
        const bool wall = std::abs(u) > 0.6 && v > -0.5 && v < 0.3;
        const bool base = std::abs(u) < 0.65 && v > 0.3 && v < 0.6;
        return wall || base ? Rgba{200, std::uint8_t(10 * frame), 0, 255} : kClear;
    };
    EXPECT_EQ(summary(slice(drawSheet({{3, 1}, {32, 32}}, cup), {.count = {3, 1}})), "");
}

TEST(Checks, ExtrudedEdgesDoNotCross) {
    const Image image = paint({68, 34}, [](int x, int y) {
        const auto unit = [](int px) { return (std::clamp(px % 34 - 1, 0, 31) - 15.5) / 16; };
        return unit(y) > 0 ? walker(x / 34, unit(x), unit(y) - 0.5) : kClear;
    });
    const GridSpec spec{.count = {2, 1}, .marginPx = 1, .spacingPx = 2};
    EXPECT_EQ(summary(slice(crop(image, image.bounds()), spec)), "");
}

TEST(Checks, FindsEmptyFramesOnlyInsideClips) {
    EXPECT_EQ(summary(poses({0, -1, -1, 1, -1})), "empty 1 2");
    EXPECT_EQ(summary(poses({0, -1, 1}, kMagenta), {.background = kMagenta}), "empty 1");
    const Layout ragged{.count = {4, 2}, .cellPx = {16, 16}, .rowLengths = {2, 4}};
    EXPECT_EQ(summary(slice(drawSheet(ragged, walker), {.count = {4, 2}})), "");
}

TEST(Checks, FindsRepeatsThatStallAClip) {
    EXPECT_EQ(summary(poses({0, 1, 1, 2})), "repeated 2");
    EXPECT_EQ(summary(poses({0, 1, 0, 2})), "");
    Sheet closed = poses({0, 1, 2, 0});
    EXPECT_EQ(summary(closed), "repeated 3");
    closed.clips[0].direction = Direction::PingPong;
    EXPECT_EQ(summary(closed), "");
}

TEST(Checks, FindsSizesThatDoNotFit) {
    const auto sliced = [](glm::ivec2 extraPx, int spacingPx, const GridSpec& spec) {
        return slice(drawSheet({{3, 1}, {33, 30}, 0, spacingPx, extraPx}, walker), spec);
    };
    const auto problems = checkSheet(sliced({1, 0}, 0, {.count = {3, 1}}), {});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].kind, "uneven");
    EXPECT_THAT(problems[0].message, HasSubstr("does not divide"));
    EXPECT_EQ(summary(sliced({0, 7}, 0, {.cellPx = {33, 30}})), "leftover");
    EXPECT_EQ(summary(sliced({2, 2}, 2, {.cellPx = {33, 30}, .spacingPx = 2})), "");
}

TEST(Checks, FindsSeamsOnlyAlongAxesThatWrap) {
    // A whole wave across, and a ramp down.
    const auto colorAt = [](int x, int y) {
        const double wave = std::sin(x * std::numbers::pi / 32);
        return Rgba{std::uint8_t(128 + 100 * wave), std::uint8_t(4 * y), 0, 255};
    };
    const Sheet sheet = slice(paint({64, 64}, colorAt), {});
    EXPECT_EQ(summary(sheet), "");
    EXPECT_EQ(summary(sheet, {.wraps = {true, false}}), "");
    EXPECT_EQ(summary(sheet, {.wraps = {false, true}}), "seam 0");
    const auto grain = [](int x, int y) { return Rgba{noise(x, y), 0, 0, 255}; };
    EXPECT_EQ(summary(slice(paint({64, 64}, grain), {}), {.wraps = {true, true}}), "");
}

TEST(Checks, PassesOnNotices) {
    Sheet sheet = poses({0, 1});
    sheet.notices = {"two frames share a name"};
    EXPECT_EQ(checkSheet(sheet, {}).at(0).message, "two frames share a name");
}

// Reading the shared pixels once for each frame would take minutes.
TEST(Checks, ReportsFiftyThousandAliasesAsOneShortProblem) {
    Sheet sheet{.pages = {std::make_shared<const Image>(glm::ivec2(2048))}, .clips = {{"all"}}};
    for (int i = 0; i < 50'000; ++i) {
        sheet.frames.push_back(
            {.name = std::to_string(i), .rectPx = {{0, 0}, {2048, 2048}}, .sizePx = {2048, 2048}});
        sheet.clips[0].frames.push_back(i);
    }
    const auto problems = checkSheet(sheet, {});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].frames.size(), 50'000U);
    EXPECT_THAT(problems[0].message, HasSubstr("frames 0, 1, 2, 3 and 49996 more"));
}

}  // namespace
}  // namespace zoetrope
