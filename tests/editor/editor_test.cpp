#include "editing.h"
#include "editor/edits/sheet_edits.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Editing : public testing::Test {
protected:
    Editing() {
        desk.open(file);
        desk.edit([](Layer& it) { setGrid(it, GridSpec{{4, 2}}); }, "Grid");
    }
    std::vector<int> played() const {
        std::vector<int> frames;
        for (const auto& step : editor.layer()->playlists[0].steps) frames.push_back(step.frame);
        return frames;
    }
    Rgba corner() const { return editor.layer()->sheet->pages[0]->at(0, 0); }
    int step() const { return positionOf(*editor.layer(), editor.moment).step; }

    Scratch scratch;
    Path file = scratch.write("hero.png", pngOf({32, 16}));
    Desk desk{scratch};
    Editor& editor = desk.editor;
};

TEST_F(Editing, ADragIsOneUndoStepWithItsLabel) {
    for (const double fps : {3.0, 4.0, 5.0}) {
        editor.editLayer("Speed", [&](Layer& it) { it.playback.fps = fps; });
        editor.update();
    }
    EXPECT_EQ(editor.history().undoLabel(), "Speed");
    editor.undo();
    editor.update();
    EXPECT_EQ(desk.layer().playback.fps, std::nullopt);
    EXPECT_EQ(editor.history().undoLabel(), "Grid");
    editor.redo();
    editor.update();
    EXPECT_EQ(desk.layer().playback.fps, 5);
}

TEST_F(Editing, AnEditThatChangesNothingIsNoEdit) {
    editor.editLayer("Nothing", [](Layer&) {});
    EXPECT_FALSE(editor.pending());
    editor.editLayer("Speed", [](Layer& it) { it.playback.fps = 5; });
    editor.editLayer("Nothing", [](Layer&) {});
    EXPECT_TRUE(editor.update());
    EXPECT_EQ(desk.layer().playback.fps, 5);
    EXPECT_EQ(editor.history().undoLabel(), "Speed");
}

TEST_F(Editing, AChangeOfSpeedStaysOnTheSameFrame) {
    editor.moment.time = fromSeconds(5.5 / 12);
    desk.edit([](Layer& it) { it.playback.fps = 50; });
    EXPECT_EQ(step(), 5);
}

TEST_F(Editing, PlayStartsAClipThatHasPlayedOnceAgain) {
    desk.edit([](Layer& it) { it.playback.mode = PlayMode::Once; });
    editor.moment.time = 10 * kSecond;
    ASSERT_EQ(step(), 7);
    editor.togglePlaying();
    EXPECT_TRUE(editor.playing);
    EXPECT_EQ(step(), 0);
}

TEST_F(Editing, ANewLayerIsReadOnAThreadAndSelected) {
    const Path other = scratch.write("other.png", pngOf({6, 5}));
    editor.edit("Add", [&](Document& it) { editor.select(it.addLayer({other}).id); });
    editor.update();
    EXPECT_EQ(editor.scene().layers.size(), 1u);
    desk.settle();
    EXPECT_EQ(editor.layer()->frameSizePx, glm::ivec2(6, 5));
}

TEST_F(Editing, AHalfWrittenImageLeavesTheLastGoodOneAndHoldsNoOtherBack) {
    const Path other = scratch.write("other.png", pngOf({6, 5}));
    editor.edit("Add", [&](Document& it) { it.addLayer({other}); });
    desk.settle();
    const std::string blue = pngOf({32, 16}, {0, 0, 255, 255});
    scratch.write("hero.png", blue.substr(0, blue.size() / 2));
    scratch.write("other.png", pngOf({7, 5}));
    editor.reload({file, other});
    desk.settle();
    EXPECT_EQ(corner(), (Rgba{200, 40, 40, 255}));
    EXPECT_THAT(desk.lastMessage(), HasSubstr("hero.png"));
    EXPECT_EQ(editor.scene().layers[1].frameSizePx, glm::ivec2(7, 5));

    scratch.write("hero.png", blue);
    editor.reload({file});
    desk.settle();
    EXPECT_EQ(corner(), (Rgba{0, 0, 255, 255}));
    EXPECT_EQ(played().size(), 8u);
}

TEST_F(Editing, AnIncludeIsWatchedWhileItIsBroken) {
    const Path part = scratch.write("part.glsl", "#param flaot k 1\n");
    const Path whole = scratch.write(
        "whole.glsl", "#include \"part.glsl\"\nvoid surface(Fragment f, inout Surface s) {}\n");
    editor.editInstance("Template", [&](Instance& it) { it.templateName = whole.string(); });
    desk.settle();
    EXPECT_FALSE(editor.scene().check());
    EXPECT_THAT(editor.filesToWatch(), testing::Contains(part));
    editor.reload({scratch.write("part.glsl", "#param float k 1\n")});
    desk.settle();
    EXPECT_TRUE(editor.scene().check());
}

TEST_F(Editing, APageThatArrivesAfterItsDescriptorIsShown) {
    const auto describe = [&](const std::string& image) {
        return scratch.write("pack.xml",
                             "<TextureAtlas imagePath='" + image +
                                 "'><SubTexture name='a' width='2' height='2'/></TextureAtlas>");
    };
    desk.open(describe("hero.png"));
    editor.reload({describe("new.png")});
    desk.settle();
    EXPECT_EQ(corner(), (Rgba{200, 40, 40, 255}));
    const Path page = scratch.write("new.png", pngOf({2, 2}, {0, 0, 255, 255}));
    EXPECT_THAT(editor.filesToWatch(), testing::Contains(page));
    editor.reload({page});
    desk.settle();
    EXPECT_EQ(corner(), (Rgba{0, 0, 255, 255}));
}

TEST_F(Editing, ARunBecomesAClipThatCanBeRenamedTimedAndDeleted) {
    desk.edit([](Layer& it) { playRun(it, 5, 3); });
    desk.edit([&](Layer& it) { addClip(it, *editor.layer()); });
    const Clip before = *editor.layer()->sheet->findClip("clip");
    Clip after = before;
    after.name = "jump";
    after.durations = {kSecond, 2 * kSecond, kSecond};
    desk.edit([&](Layer& it) { changeClip(it, before, after); });
    EXPECT_EQ(editor.layer()->playlists[0].clip, "jump");
    EXPECT_THAT(played(), ElementsAre(3, 4, 5));
    EXPECT_EQ(editor.layer()->playlists[0].startOf(2), 3 * kSecond);

    desk.edit([](Layer& it) { dropClipEdit(it, "jump"); });
    EXPECT_EQ(played().size(), 8u);
    EXPECT_TRUE(editor.scene().problems.empty());
}

TEST_F(Editing, ARenamedClipOfTheFileGoesOnFollowingTheGrid) {
    const Clip before = editor.layer()->sheet->clips.back();
    Clip after = before;
    after.name = "run";
    desk.edit([&](Layer& it) { changeClip(it, before, after); });
    desk.edit([](Layer& it) {
        setGrid(it, GridSpec{{2, 2}});
        playClip(it, "run");
    });
    EXPECT_THAT(played(), ElementsAre(2, 3));
    desk.edit([](Layer& it) { dropClipEdit(it, "run"); });
    EXPECT_EQ(desk.layer().playback.clip, before.name);
}

TEST_F(Editing, AnotherGridDropsARunThatItMightNotHave) {
    desk.edit([](Layer& it) { playRun(it, 6, 7); });
    desk.edit([](Layer& it) { setGrid(it, GridSpec{{2, 1}}); });
    EXPECT_THAT(played(), ElementsAre(0, 1));
    EXPECT_TRUE(editor.scene().problems.empty());
}

TEST(Relocating, FindsTheOtherLostImagesBesideTheOneChosen) {
    const Scratch scratch;
    Document document;
    document.addLayer({scratch.folder() / "old/a.png"});
    document.instances[0].values["normal_map"] = Value::ofImage(scratch.folder() / "old/a_n.png");
    const Path map = scratch.write("new/a_n.png", "");
    const Path sheet = scratch.write("new/renamed.png", "");
    relocate(document, scratch.folder() / "old/a.png", sheet);
    EXPECT_EQ(document.layers[0].sheet.files[0], sheet);
    EXPECT_EQ(document.instances[0].values["normal_map"].image, map);
}

}  // namespace
}  // namespace zoetrope
