#include "scene/draw_plan.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

std::string greyTga(int sidePx) {
    const char low = char(sidePx), high = char(sidePx >> 8);
    const std::string header{0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, low, high, low, high, 8, 0};
    return header + std::string(size_t(sidePx) * sidePx, 'x');
}

class SceneTest : public testing::Test {
protected:
    SceneTest() {
        Layer& added = document.addLayer({"builtin:/assets/samples/walker.png"});
        added.sheet.grid = GridSpec{.count = {8, 4}};
        added.playback = {.clip = "row0", .fps = 10};
    }
    Layer& layer() { return document.layers.front(); }
    Scene resolve() { return resolveScene(document, assets); }
    bool needsAWorker() {
        Loader loader(assets, nullptr, Loader::Pace::QuickOnly);
        (void)resolveScene(document, loader);
        return loader.interrupted();
    }

    // Makes an edit at `moment`, as the window does.
    Scene edit(Moment& moment, const std::function<void()>& change) {
        const Scene before = resolve();
        change();
        Scene after = resolve();
        keepPhases(before, after, moment);
        return after;
    }

    static int frameOf(const Scene& scene, const Moment& moment) {
        return scene.layers[0].playlists[0].steps[positionOf(scene.layers[0], moment).step].frame;
    }

    Document document;
    Assets assets;
};

TEST_F(SceneTest, AChangeOfSpeedOrDirectionGoesOnFromTheSameFrame) {
    Moment moment{2'592'000 * kSecond + 350 * kMillisecond};
    for (const double fps : {0.2, 0.0, 57.3, -10.0}) {
        const Scene scene = edit(moment, [&] { layer().playback.fps = fps; });
        EXPECT_EQ(frameOf(scene, moment), 3) << fps;
        EXPECT_NEAR(positionOf(scene.layers[0], moment).fraction, 0.5, 1e-4);
    }
    moment.time += 100 * kMillisecond;
    EXPECT_EQ(frameOf(resolve(), moment), 2);
}

TEST_F(SceneTest, KeyingOrDetectingBelongsOnAWorkerOnlyForALargeSheet) {
    const Scratch scratch;
    for (const int sidePx : {64, 2049}) {
        layer().sheet = {.files = {scratch.write(fmt::format("{}.tga", sidePx), greyTga(sidePx))},
                         .grid = GridSpec{.count = {2, 2}}};
        layer().playback = {};
        resolve();
        EXPECT_FALSE(needsAWorker());
        layer().sheet.key = Rgba{255, 0, 255, 255};
        EXPECT_EQ(needsAWorker(), sidePx > 2048);
        resolve();
        layer().sheet.grid.reset();
        EXPECT_EQ(needsAWorker(), sidePx > 2048);
        resolve();
        EXPECT_FALSE(needsAWorker());
    }
}

TEST_F(SceneTest, AChangeOfScrollSpeedGoesOnFromTheSamePlace) {
    layer().scroll = {.on = {true, false}, .speed = {0.25, 0}};
    Moment moment{101 * kSecond};
    const Scene scene = edit(moment, [&] { layer().scroll.speed.x = -0.1; });
    moment.time += kSecond;
    EXPECT_NEAR(readClock(scene.layers[0], clocksOf(scene.layers[0])[1], moment).y, 0.15, 1e-6);
}

TEST_F(SceneTest, SteppingWrapsRoundTheLoopAlsoWhileHeld) {
    for (const double fps : {12.0, 0.0}) {
        layer().playback.fps = fps;
        const Scene scene = resolve();
        Moment moment;
        for (const int wanted : {7, 6, 5, 4, 3, 2, 1, 0, 7}) {
            seekStep(scene.layers[0], moment, positionOf(scene.layers[0], moment).step - 1);
            EXPECT_EQ(frameOf(scene, moment), wanted) << fps;
        }
    }
}

TEST_F(SceneTest, SteppingIsExactAfterYears) {
    for (const double fps : {0.3, 12.0, 29.97, 10'000.0}) {
        layer().playback.fps = fps;
        const Scene scene = resolve();
        Moment moment{900'000'000 * kSecond};
        for (int count = 0; count < 200; ++count) {
            const int next = positionOf(scene.layers[0], moment).step + 1;
            seekStep(scene.layers[0], moment, next);
            ASSERT_EQ(positionOf(scene.layers[0], moment).step, next % 8) << fps;
        }
    }
}

TEST_F(SceneTest, ThePictureIsDueOnlyWhenItChanges) {
    const Moment moment{230 * kMillisecond};
    EXPECT_NEAR(toSeconds(*nextChange(resolve(), moment)), 0.3, 1e-6);
    layer().playback.mode = PlayMode::Once;
    EXPECT_FALSE(nextChange(resolve(), {kSecond}));
    layer().scroll.on.y = true;
    EXPECT_EQ(nextChange(resolve(), moment), moment.time);
}

TEST_F(SceneTest, AMissingImageIsAProblemAndLeavesTheSettingsAlone) {
    layer().sheet.files = {"/nowhere/hero.png"};
    const Scene scene = resolve();
    EXPECT_THAT(errorOf(scene.check()), testing::HasSubstr("hero.png"));
    EXPECT_EQ(scene.problems.at(0).error.places.at(0).file, "/nowhere/hero.png");
    EXPECT_TRUE(scene.layers[0].settings == layer());
}

TEST_F(SceneTest, ARenamedClipKeepsTheFilesFrames) {
    layer().sheet.clips = {{"row1", {.name = "run"}}, {"", {.name = "nod", .frames = {3, 1}}}};
    const SheetPtr sheet = resolve().layers[0].sheet;
    EXPECT_EQ(sheet->findClip("run")->frames.front(), 8);
    EXPECT_EQ(sheet->findClip("nod")->frames, (std::vector{3, 1}));
    EXPECT_FALSE(sheet->findClip("row1"));
}

TEST_F(SceneTest, ACrowdsTablesDoNotGrowWithItsMembers) {
    layer().shape = {.kind = "crowd", .path = {{.positionPx = {0, 0}}, {.positionPx = {1e6, 0}}}};
    const auto planAt = [&](float heightPx) {
        layer().shape.crowd["height"] = {.numbers = glm::vec4(heightPx)};
        const Scene scene = resolve();
        return must(planDraw(scene, scene.layers[0], 4096));
    };
    const DrawPlan few = planAt(10'000);
    const DrawPlan many = planAt(5);
    EXPECT_GT(many.quadCount, 1000 * few.quadCount);
    EXPECT_EQ(many.pathTable.size(), few.pathTable.size());
}

TEST_F(SceneTest, TwoClipsCanSwapNames) {
    layer().sheet.clips = {{"row0", {.name = "row1"}}, {"row1", {.name = "row0"}}};
    EXPECT_EQ(frameOf(resolve(), {}), 8);
}

TEST(DrawOrder, DrawsShareAProgramOnlyWhereThatCannotChangeThePicture) {
    const auto planOf = [](Finish finish, float leftPx) {
        return DrawPlan{.variant = {.finish = finish},
                        .uniforms = {{"u_placePx", {}}},
                        .boundsPx = {leftPx, 0, leftPx + 10, 10}};
    };
    const DrawPlan first = planOf(Finish::Blend, 0);
    const DrawPlan between = planOf(Finish::Cutout, 20);
    const DrawPlan clear = planOf(Finish::Blend, 30);
    const DrawPlan overlapping = planOf(Finish::Blend, 25);
    EXPECT_EQ(orderDraws({&first, &between, &clear}), (std::vector{0, 2, 1}));
    EXPECT_EQ(orderDraws({&first, &between, &overlapping}), (std::vector{0, 1, 2}));
}

}  // namespace
}  // namespace zoetrope
