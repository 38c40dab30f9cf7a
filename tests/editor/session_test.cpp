#include <thread>

#include "editing.h"
#include "editor/preferences.h"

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

    void addClip(const char* name, size_t length = 1) {
        desk->edit(
            [&](Layer& it) { it.sheet.clips.push_back({.clip = {name, std::vector(length, 0)}}); });
    }

    // In a new window.
    std::vector<std::string> clipsOnOpening(const Path& sheet) {
        desk.emplace(scratch);
        desk->open(sheet);
        std::vector<std::string> names;
        for (const ClipEdit& edit : desk->layer().sheet.clips) names.push_back(edit.clip.name);
        return names;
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

TEST_F(Sessions, OptionsAndAClickLeaveRememberedClipsAlone) {
    desk->open(file);
    addClip("walk");
    desk->session.close();

    desk.emplace(scratch);
    Opened withOptions{.files = {file}};
    withOptions.document.addLayer({file});
    withOptions.document.canvas.scale = 2;
    desk->session.adopt(must(readFiles(withOptions)));
    desk->edit([](Layer& it) { it.playback.fps = 7; });
    addClip("walk", 2);
    desk->session.close();

    EXPECT_THAT(clipsOnOpening(file), ElementsAre("walk", "walk 2"));
    EXPECT_EQ(desk->layer().playback.fps, 7);
    EXPECT_EQ(desk->editor.document().canvas.scale, 1);
}

TEST_F(Sessions, TwoWindowsOnOneSheetKeepEachOthersClips) {
    Desk other(scratch);
    desk->open(file);
    other.open(file);
    addClip("walk");
    other.edit([](Layer& it) { it.sheet.clips.push_back({.clip = {"run", {0}}}); });
    desk->session.close();
    other.session.close();
    EXPECT_THAT(clipsOnOpening(file), ElementsAre("run", "walk"));
}

TEST_F(Sessions, ClipsFollowASheetThatWasMovedButNotItsNamesake) {
    desk->open(file);
    addClip("walk");
    desk->session.close();
    const Path copy = scratch.write("copy" / file.filename(), pngOf({32, 16}));
    EXPECT_THAT(clipsOnOpening(copy), IsEmpty());

    std::filesystem::rename(file.parent_path(), scratch.folder() / "renamed");
    EXPECT_THAT(clipsOnOpening(scratch.write("other/pack" / file.filename(), pngOf({8, 8}))),
                IsEmpty());
    const Path moved = scratch.folder() / "renamed" / file.filename();
    EXPECT_THAT(clipsOnOpening(moved), ElementsAre("walk"));

    std::filesystem::remove(moved);
    EXPECT_THAT(
        clipsOnOpening(scratch.write("edited" / file.filename(), pngOf({32, 16}, {1, 2, 3, 255}))),
        ElementsAre("walk"));
}

TEST_F(Sessions, ASheetThatIsMovedOftenKeepsItsNewestClips) {
    std::vector<std::string> made;
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        ASSERT_EQ(clipsOnOpening(file), made);
        // A file's time moves in ticks of up to 10 ms.
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        addClip(made.emplace_back(name).c_str());
        desk->session.close();
        std::filesystem::rename(file.parent_path(), scratch.folder() / name);
        file = scratch.folder() / name / file.filename();
    }
}

TEST_F(Sessions, ADocumentFollowsAnotherWindowsSaveUnlessItHasChangesOfItsOwn) {
    const Path document = scratch.folder() / "a.zoetrope";
    desk->open(file);
    must(desk->session.save(document));
    Desk other(scratch);
    other.open(document);
    const auto saveInOther = [&](double fps) {
        other.edit([&](Layer& it) { it.playback.fps = fps; });
        must(other.session.save(document));
        EXPECT_TRUE(desk->session.changedOnDisk());
        desk->session.followDisk();
        desk->settle();
    };
    saveInOther(7);
    EXPECT_EQ(desk->layer().playback.fps, 7);
    EXPECT_FALSE(desk->session.changedOnDisk() || desk->session.unsaved());

    addClip("mine");
    saveInOther(9);
    EXPECT_EQ(desk->layer().sheet.clips.size(), 1u);
    EXPECT_TRUE(desk->session.changedOnDisk() && desk->session.unsaved());
}

TEST_F(Sessions, AnEditedTemplateKnowsWhenItsFileHasMovedOn) {
    const Path glsl = scratch.write("fx.glsl", "// first");
    desk->open(file);
    desk->editor.edit("Code", [&](Document& it) { it.templates[glsl.string()].glsl = "// mine"; });
    desk->settle();
    desk->rest();
    EXPECT_TRUE(desk->session.checkTemplateFile(glsl));
    scratch.write("fx.glsl", "// theirs");
    EXPECT_FALSE(desk->session.checkTemplateFile(glsl));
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
