#include "editing.h"
#include "ui/state/preferences.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Sessions : public testing::Test {
protected:
    void addLayer() {
        desk->editor.edit("Add", [&](Document& it) { it.addLayer({file}); });
        desk->settle();
    }

    Scratch scratch;
    Path file = scratch.write("séquence 火/идёт 01.png", pngOf({32, 16}));
    std::optional<Desk> desk{scratch};
};

TEST_F(Sessions, ASheetsSettingsComeBackAndAreNoUnsavedWork) {
    desk->open(file);
    desk->edit([](Layer& it) { it.playback.fps = 7; });
    EXPECT_FALSE(desk->session.unsaved());
    desk->session.close();
    desk.emplace(scratch);
    desk->open(file);
    EXPECT_EQ(desk->layer().playback.fps, 7);
    EXPECT_THAT(desk->session.recent(), ElementsAre(file));
}

TEST_F(Sessions, DamagedStateIsPassedOver) {
    desk->open(file);
    desk->edit([](Layer& it) { it.playback.fps = 7; });
    desk->session.close();
    scratch.write("state/recovery/1.json", "");
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(scratch.folder() / "state")) {
        if (entry.is_regular_file()) std::filesystem::resize_file(entry, entry.file_size() / 2);
    }
    desk.emplace(scratch);
    EXPECT_THAT(desk->session.recent(), IsEmpty());
    EXPECT_FALSE(desk->session.findAbandoned());
    desk->open(file);
    EXPECT_EQ(desk->layer().playback.fps, std::nullopt);
}

TEST_F(Sessions, AnyChangeToASavedDocumentIsUnsavedUntilItIsUndone) {
    desk->open(file);
    must(desk->session.save(scratch.folder() / "a.zoetrope"));
    desk->edit([](Layer& it) { it.playback.fps = 7; });
    EXPECT_TRUE(desk->session.unsaved());
    desk->editor.undo();
    EXPECT_FALSE(desk->session.unsaved());
}

TEST_F(Sessions, AFailedSaveLeavesTheWorkUnsavedAndTheSheetWhole) {
    desk->open(file);
    addLayer();
    EXPECT_THAT(errorOf(desk->session.save(file / "a.zoetrope")), HasSubstr("01.png"));
    EXPECT_THAT(errorOf(desk->session.save(file)), HasSubstr("another name"));
    EXPECT_TRUE(desk->session.unsaved());
    EXPECT_EQ(must(readFile(file)), pngOf({32, 16}));
}

TEST_F(Sessions, OnlyTheWorkOfAWindowThatIsGoneIsRecovered) {
    desk->open(file);
    addLayer();
    desk->rest();
    Desk other(scratch);
    EXPECT_FALSE(other.session.findAbandoned());

    desk.reset();
    other.session.recover(other.session.findAbandoned().value());
    other.settle();
    EXPECT_EQ(other.editor.document().layers.size(), 2u);
    EXPECT_TRUE(other.session.unsaved());
    must(other.session.save(scratch.folder() / "a.zoetrope"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.folder() / "state/recovery"));
}

TEST_F(Sessions, TwoWindowsKeepEachOthersRecentFiles) {
    Desk other(scratch);
    const Path second = scratch.write("b.png", pngOf({4, 4}));
    desk->open(file);
    other.open(second);
    EXPECT_THAT(loadRecent(scratch.folder() / "state"), ElementsAre(second, file));
}

TEST(Preferences, ComeBackAsTheyWereSaved) {
    const Scratch scratch;
    const Preferences saved{
        {900, 700},      true, 1.25f, 180,     400, 0.3f, {{"Sheet", false}}, {{"Scroll", true}},
        Backdrop::White, true, 3,     "/art/é"};
    savePreferences(saved, scratch.folder());
    EXPECT_EQ(loadPreferences(scratch.folder()), saved);
}

TEST(Preferences, OutOfRangeTakeTheirDefaults) {
    const Scratch scratch;
    scratch.write("window.json",
                  R"({"width": -3, "interface_scale": 0, "backdrop": [], "onion_frames": 2})");
    EXPECT_EQ(loadPreferences(scratch.folder()), Preferences{.onionFrames = 2});
}

TEST(FileChanges, AreReportedOnceTheFileHasSettled) {
    const Scratch scratch;
    const Path file = scratch.write("a", "1");
    FileChanges changes;
    changes.watch({file}, FileTime::clock::now());
    EXPECT_THAT(changes.look(), IsEmpty());
    for (const char* growing : {"12", "123"}) {
        scratch.write("a", growing);
        EXPECT_THAT(changes.look(), IsEmpty());
    }
    EXPECT_THAT(changes.look(), ElementsAre(file));
    EXPECT_THAT(changes.look(), IsEmpty());

    std::filesystem::remove(file);
    for (int look = 0; look < 3; ++look) EXPECT_THAT(changes.look(), IsEmpty());
    scratch.write("a", "123");
    EXPECT_THAT(changes.look(), IsEmpty());
    EXPECT_THAT(changes.look(), ElementsAre(file));
}

TEST(FileChanges, IncludeOneMadeWhileTheFileWasBeingRead) {
    const Scratch scratch;
    const Path file = scratch.write("a", "1");
    FileChanges changes;
    changes.watch({file}, FileTime::clock::now() - std::chrono::seconds(5));
    EXPECT_THAT(changes.look(), ElementsAre(file));
}

}  // namespace
}  // namespace zoetrope
