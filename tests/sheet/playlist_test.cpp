#include "sheet/playlist.h"

#include "sheet/slice.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

// A grid of one-pixel cells, of which the first `filled` hold something.
Sheet gridOf(glm::ivec2 count, int filled) {
    auto page = std::make_shared<Image>(count);
    std::fill_n(page->row(0), filled, Rgba{1, 1, 1, 255});
    return must(sliceGrid({.pages = {page}}, {.count = count}, CellOrder::Rows));
}

std::vector<int> framesAt(const Sheet& sheet, const Playback& playback,
                          const std::vector<double>& seconds) {
    const Playlist playlist = must(makePlaylist(sheet, playback));
    std::vector<int> frames;
    frames.reserve(seconds.size());
    for (const double time : seconds)
        frames.push_back(playlist.steps[playlist.positionAt(fromSeconds(time)).step].frame);
    return frames;
}

std::vector<int> orderOf(Clip clip, PlayMode mode = PlayMode::Loop) {
    Sheet sheet = gridOf({6, 1}, 6);
    sheet.clips = {std::move(clip)};
    std::vector<int> frames;
    for (const auto& step : must(makePlaylist(sheet, {.mode = mode})).steps)
        frames.push_back(step.frame);
    return frames;
}

TEST(Playlist, TheEmptyEndOfAGridIsNeverShown) {
    EXPECT_EQ(framesAt(gridOf({5, 5}, 23), {.fps = 1}, {4.999, 5, 22.5, 23}),
              (std::vector{4, 5, 22, 0}));
    EXPECT_EQ(framesAt(gridOf({5, 5}, 23), {.first = 21, .fps = 1}, {0, 1, 2}),
              (std::vector{21, 22, 21}));
    EXPECT_EQ(framesAt(gridOf({5, 5}, 23), {.first = 22, .count = 2, .fps = 1}, {1}),
              (std::vector{23}));
}

TEST(Playlist, EveryFrameGetsItsWholeShareOfAFasterClock) {
    std::vector<double> times;
    std::vector<int> wanted;
    for (int n = 0; n < 32; ++n) {
        times.push_back(n / 60.0);
        wanted.push_back(n / 4 % 4);
    }
    EXPECT_EQ(framesAt(gridOf({4, 1}, 4), {.fps = 15}, times), wanted);
}

TEST(Playlist, OnceHoldsTheLastFrameWhereALoopStartsAgain) {
    const Sheet sheet = gridOf({6, 1}, 6);
    EXPECT_EQ(framesAt(sheet, {.fps = 10, .mode = PlayMode::Once}, {0.59, 0.6, 100}),
              (std::vector{5, 5, 5}));
    EXPECT_EQ(framesAt(sheet, {.fps = 10}, {0.6, -0.05}), (std::vector{0, 5}));
}

TEST(Playlist, BackwardsStartsOnTheLastFrame) {
    const Sheet sheet = gridOf({4, 1}, 4);
    const std::vector times{0.05, 0.15, 0.25, 0.35, 0.45};
    EXPECT_EQ(framesAt(sheet, {.fps = -10}, times), (std::vector{3, 2, 1, 0, 3}));
    EXPECT_EQ(framesAt(sheet, {.fps = -10, .mode = PlayMode::Once}, times),
              (std::vector{3, 2, 1, 0, 0}));
}

TEST(Playlist, FramesStartOnTimeAfterAMonth) {
    const Sheet sheet = gridOf({7, 1}, 7);
    for (const int fps : {10, 12, 24, 50, 60, 144}) {
        const Playlist playlist = must(makePlaylist(sheet, {.fps = fps}));
        for (std::int64_t n = 2'592'000LL * fps; n < 2'592'001LL * fps; ++n) {
            const Nanos start = n / fps * kSecond + n % fps * kSecond / fps;
            ASSERT_EQ(playlist.positionAt(start).step, n % 7) << fps;
            ASSERT_EQ(playlist.positionAt(start - 1000).step, (n - 1) % 7) << fps;
        }
    }
}

TEST(Playlist, TagsRunInTheirDirection) {
    EXPECT_EQ(orderOf({.frames = {2, 3, 4}, .direction = Direction::PingPong}),
              (std::vector{2, 3, 4, 3}));
    EXPECT_EQ(orderOf({.frames = {2, 3, 4}, .direction = Direction::Reverse}),
              (std::vector{4, 3, 2}));
    EXPECT_EQ(orderOf({.frames = {2, 3, 4}, .direction = Direction::PingPongReverse}),
              (std::vector{4, 3, 2, 3}));
    EXPECT_EQ(orderOf({.frames = {2}, .direction = Direction::PingPong}), (std::vector{2}));
}

TEST(Playlist, OnceMakesEachOfATagsPasses) {
    EXPECT_EQ(orderOf({.frames = {0, 1}, .repeats = 2}, PlayMode::Once), (std::vector{0, 1, 0, 1}));
    EXPECT_EQ(orderOf({.frames = {0, 1, 2}, .direction = Direction::PingPong}, PlayMode::Once),
              (std::vector{0, 1, 2, 1, 0}));
    EXPECT_EQ(orderOf({.frames = {0, 1, 2}, .direction = Direction::PingPong, .repeats = 3},
                      PlayMode::Once),
              (std::vector{0, 1, 2, 1, 0, 1, 2}));
}

TEST(Playlist, SpeedKeepsUnevenDurationsAndFpsReplacesThem) {
    Sheet sheet = gridOf({2, 1}, 2);
    sheet.clips[0].durations = {100 * kMillisecond, 400 * kMillisecond};
    EXPECT_EQ(framesAt(sheet, {.speed = 0.5}, {0.199, 0.2, 0.999, 1}), (std::vector{0, 1, 1, 0}));
    EXPECT_EQ(framesAt(sheet, {.fps = 1}, {0.9, 1}), (std::vector{0, 1}));
}

}  // namespace
}  // namespace zoetrope
