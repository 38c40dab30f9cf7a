// Atlas descriptors: their frames, pages and clips.
#include "core/limits.h"
#include "formats/atlases/atlas.h"
#include "formats/frame_names.h"
#include "formats/opening.h"

namespace zoetrope {
namespace {

using namespace std::string_literals;

class Atlases : public Opening {
protected:
    const Path page = scratch.write("page.png", pngOf(gradient({16, 12})));
};

Bytes hashOf(const Names& names, const Bytes& perFrame = "",
             const Bytes& meta = R"("image": "page.png")", const Bytes& root = "") {
    Bytes frames;
    for (const std::string& name : names) {
        frames += fmt::format(R"({}"{}": {{"frame": {{"x": 0, "y": 0, "w": 1, "h": 1}}{}}})",
                              frames.empty() ? "" : ",", name, perFrame);
    }
    return fmt::format(R"({{"frames": {{{}}}, "meta": {{{}}}{}}})", frames, meta, root);
}

Bytes replaced(Bytes text, const Bytes& from, const Bytes& to) {
    for (size_t at = 0; (at = text.find(from, at)) != Bytes::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

Bytes utf16Of(const Bytes& text) {
    Bytes wide = "\xFF\xFE";
    for (const char c : replaced(text, "é", "\xE9")) wide += {c, '\0'};
    return wide;
}

// The samples' frame, from where on the page each of its six pixels lies after the turn.
Pixels sampleFrame(int quarterTurns) {
    const std::array<std::array<int, 6>, 4> pageXy{{{45, 55, 65, 46, 56, 66},
                                                    {55, 56, 57, 45, 46, 47},
                                                    {66, 56, 46, 65, 55, 45},
                                                    {47, 46, 45, 57, 56, 55}}};
    Image frame({8, 7});
    for (int i = 0; i < 6; ++i) {
        const int xy = pageXy[quarterTurns][i];
        frame.at(1 + i % 3, 2 + i / 3) = {std::uint8_t(xy / 10), std::uint8_t(xy % 10), 77, 255};
    }
    return pixelsOf(frame);
}

TEST_F(Atlases, ALopsidedFrameIsUprightInEveryFormatHoweverItWasSaved) {
    for (const auto& [name, quarterTurns, bytes] : sampleAtlases()) {
        std::vector<Bytes> saves{bytes};
        if (!bytes.starts_with("bplist")) {
            saves.insert(saves.end(),
                         {"\xEF\xBB\xBF" + bytes, utf16Of(bytes), replaced(bytes, "\n", "\r\n"),
                          replaced(bytes, "\n", " \n\t"), "\n\n" + bytes + "\n\n"});
        }
        for (const Bytes& saved : saves) {
            const Sheet sheet = open(saved, name);
            ASSERT_THAT(framesOf(sheet), ElementsAre("é1")) << name;
            EXPECT_EQ(framePixels(sheet, 0), sampleFrame(quarterTurns)) << name;
            EXPECT_THAT(sheet.files, ElementsAre(scratch.folder() / name, page));
        }
    }
}

// A libGDX file has no closing mark, so only a cut inside a frame's position shows.
TEST_F(Atlases, ADescriptorCutShortIsRefusedByName) {
    for (const auto& [name, quarterTurns, bytes] : sampleAtlases()) {
        const size_t end = bytes.ends_with('\n') ? bytes.find("3,") + 2 : bytes.size();
        for (size_t size = 0; size < end; size += 3) {
            ASSERT_THAT(refusal(bytes.substr(0, size), name), HasSubstr(name)) << size;
        }
    }
}

TEST_F(Atlases, PlistOffsetsRunFromCentreToCentreWithYUp) {
    const Sheet sheet = open(R"(<plist><dict><key>frames</key><dict><key>a</key><dict>
        <key>frame</key><string>{{0,0},{10,8}}</string><key>offset</key><string>{-5,3}</string>
        <key>sourceSize</key><string>{40,30}</string><key>aliases</key><array><string>b</string></array>
        </dict></dict><key>metadata</key><dict><key>premultiplyAlpha</key><true/></dict></dict></plist>)",
                             "page.plist");
    EXPECT_EQ(sheet.frames.at(0), (Frame{"a", 0, {{0, 0}, {10, 8}}, 0, {10, 8}, {40, 30}}));
    EXPECT_EQ(sheet.frames.at(1), (Frame{"b", 0, {{0, 0}, {10, 8}}, 0, {10, 8}, {40, 30}}));
    EXPECT_TRUE(sheet.premultiplied);
}

// Clipping must change nothing but blank out what the page lacks, so a page with a clear border
// round it, in a frame with room to spare, has to give the same picture round the pivot.
TEST_F(Atlases, FramesPartlyOffThePageOrTheSourceKeepTheirPlaceAndTheirArt) {
    auto padded = std::make_shared<Image>(glm::ivec2(16, 16));
    copyPixels(gradient({4, 4}), {{0, 0}, {4, 4}}, *padded, {6, 6});
    const Sheet sheet{.pages = {std::make_shared<Image>(gradient({4, 4})), padded}};
    for (int i = 0; i < 4 * 6 * 6 * 5; ++i) {
        const int turns = i % 4;
        const glm::ivec2 corner(i / 4 % 6 - 2, i / 24 % 6 - 2);
        const glm::ivec2 trim(i / 144 - 2, 2 - i / 144);
        const Frame got =
            must(placeRegion({"a", 0, corner, {5, 3}, turns, trim, {6, 4}}, *sheet.pages[0]));
        const Frame whole{
            "a",   1,        {corner + 6, turns % 2 ? glm::ivec2(3, 5) : glm::ivec2(5, 3)},
            turns, trim + 4, {14, 12}};
        Image roomy({14, 12});
        const Image art = restoreFrame(sheet, got);
        copyPixels(art, art.bounds(), roomy, glm::vec2(7, 6) - got.pivotOrCentrePx());
        ASSERT_EQ(pixelsOf(roomy), pixelsOf(restoreFrame(sheet, whole))) << i;
        ASSERT_EQ(intersect(got.rectPx, {{0, 0}, {4, 4}}), got.rectPx);
    }
}

TEST_F(Atlases, ImpossibleFramesAreRefusedByName) {
    for (const char* x : {"16", "-1", "1e300", "2147483647", "\"left\"", "null"}) {
        EXPECT_THAT(refusal(replaced(hashOf({"stray"}), "\"x\": 0", "\"x\": "s + x)),
                    HasSubstr("frame 'stray'"))
            << x;
    }
    for (const char* field : {R"(, "sourceSize": {"w": 262145, "h": 1})",
                              R"(, "sourceSize": {"w": -4, "h": 1})", R"(, "duration": 1e30)"}) {
        EXPECT_THAT(refusal(hashOf({"stray"}, field)), HasSubstr("frame 'stray'")) << field;
    }
}

TEST_F(Atlases, NamesMakeClipsInNaturalOrderWithTheLongestFirst) {
    Names shuffled{"idle2.png", "logo.png", "idle1.png", "door7.png"};
    Names run;
    for (int i = 0; i < 12; ++i) {
        shuffled.push_back(fmt::format("run_{}", i * 5 % 12 + 1));
        run.push_back(fmt::format("run_{}", i + 1));
    }
    const Sheet sheet = open(hashOf(shuffled));
    EXPECT_THAT(clipNames(sheet), ElementsAre("run", "idle", "all"));
    EXPECT_EQ(framesOf(sheet), run);
    EXPECT_TRUE(sheet.clips[0].durations.empty());
    EXPECT_THAT(clipNames(open(hashOf({"door", "key", "chest1"}))), ElementsAre("all"));
}

TEST(ClipNames, LoseTheFrameNumberAndNothingElse) {
    for (const auto& [frame, clip] :
         std::vector<std::pair<const char*, const char*>>{{"boy/frame-1.png", "boy/frame"},
                                                          {"run/03.png", "run"},
                                                          {"walk (2).PNG", "walk"},
                                                          {"jump3@2x.png", "jump"},
                                                          {"walk_01_left", "walk_left"},
                                                          {"Cube.004", "Cube"},
                                                          {"p1_walk", "-"},
                                                          {"hero@2x.png", "-"},
                                                          {"12", ""},
                                                          {"", "-"}}) {
        EXPECT_EQ(splitFrameName(frame).value_or(NumberedName{"-"}).clip, clip);
    }
}

TEST_F(Atlases, AsepriteTagsCountInFileOrderEvenUnderOneKey) {
    const Bytes meta = R"("image": "page.png", "frameTags": [
        {"name": "a", "from": 0, "to": 3, "direction": "pingpong", "repeat": "2"}, {"name": "a", "from": 3, "to": 9}])";
    const Sheet sheet = open(hashOf({"hero", "hero", "hero", "hero"}, R"(, "duration": 70)", meta));
    EXPECT_EQ(sheet.clips.at(0),
              (Clip{"a", {0, 1, 2, 3}, std::vector(4, 70 * kMillisecond), Direction::PingPong, 2}));
    EXPECT_EQ(sheet.clips.at(1), (Clip{"a (2)", {3}, {70 * kMillisecond}}));
    EXPECT_THAT(sheet.notices, ElementsAre(HasSubstr("3 to 9")));
    EXPECT_THAT(framesOf(open(hashOf({"z", "b 2", "b 1", "c"}, R"(, "duration": 70)", meta))),
                ElementsAre("z", "b 2", "b 1", "c"));
}

TEST_F(Atlases, WhiteSpaceOfAnyKindMayLieRoundValues) {
    const Outline triangle{{{{0, 0}, {4, 0}, {0, 3}}}};
    Region region;
    EXPECT_TRUE(
        region.setOutline(spacedNumbers("\n\t0 0\n4\t0\r\n0  3\n"), spacedNumbers("0\t1\n2")));
    EXPECT_EQ(region.outline, triangle);
    const auto regionOf = [](const Bytes& node) {
        return must(parseAtlas("<TextureAtlas>" + node + "</TextureAtlas>")).regions.at(0);
    };
    const Region sparrow = regionOf(R"(<SubTexture rotated=" true" flipX="" flipY="TRUE "/>)");
    EXPECT_EQ(sparrow.quarterTurns, 1);
    EXPECT_EQ(sparrow.flip, glm::bvec2(false, true));
    EXPECT_EQ(regionOf(R"(<sprite r=" y"/>)").quarterTurns, 1);
    EXPECT_EQ(regionOf(R"(<sprite r="n"/>)").quarterTurns, 0);
}

TEST_F(Atlases, ASlicesPivotMayLieBetweenPixels) {
    const Bytes json =
        hashOf({"a 0", "a 1"}, "", R"("image": "page.png", "slices": [{"name": "pivot",
        "keys": [{"frame": 0, "bounds": {"x": 1.5, "y": 2, "w": 4, "h": 4}, "pivot": {"x": 2, "y": 3.25}}]}])");
    EXPECT_EQ(open(json).frames.at(1).pivotPx, glm::vec2(3.5, 5.25));
    EXPECT_THAT(refusal(replaced(json, "3.25", R"("low")"), "a.json"), HasSubstr("slice 'pivot'"));
}

TEST_F(Atlases, TimingThatCannotBeReadIsNamed) {
    const auto noticesOf = [](const Bytes& text, const Bytes& value) {
        return must(parseAtlas(replaced(text, "@", value))).notices;
    };
    const Bytes aseprite =
        hashOf({"a"}, "", R"("frameTags": [{"name": "run", "from": 0, "to": 0, "repeat": @}])");
    const Bytes gameMaker =
        R"({"resourceType": "GMSprite", "frames": [{"name": "a"}, {"name": "b"}],
        "sequence": {"playbackSpeed": @}})";
    for (const char* odd : {R"("twice")", "-1", "[]"}) {
        EXPECT_THAT(noticesOf(aseprite, odd), ElementsAre(HasSubstr("tag 'run'"))) << odd;
        EXPECT_THAT(noticesOf(gameMaker, odd), ElementsAre(HasSubstr("playbackSpeed"))) << odd;
    }
    EXPECT_THAT(noticesOf(gameMaker, "0.0"), ElementsAre(HasSubstr("playbackSpeed")));
    EXPECT_TRUE(noticesOf(aseprite, R"("0")").empty() && noticesOf(gameMaker, "7.5").empty());
}

TEST_F(Atlases, AnEditorsKeySortingDoesNotReorderATimeline) {
    EXPECT_THAT(framesOf(open(hashOf({"a 1.ase", "a 10.ase", "a 2.ase"}, R"(, "duration": 70)"))),
                ElementsAre("a 1.ase", "a 2.ase", "a 10.ase"));
}

TEST_F(Atlases, PixiAnimationsSpanRelatedPacks) {
    scratch.write("more.png", pngOf(gradient({2, 2})));
    scratch.write("more.json", hashOf({"w2", "hit"}, "", R"("related_multi_packs": ["first.json"])",
                                      R"(, "animations": {"walk": ["w2"]})"));
    const Sheet sheet = open(
        hashOf(
            {"w1", "w3"}, "",
            R"("image": "page.png", "related_multi_packs": ["more.json", "first.json", "gone.json"])",
            R"(, "animations": {"walk": ["w1", "w3"], "hurt": ["w3", "hit", "w3"]})"),
        "first.json");
    EXPECT_THAT(framesOf(sheet, 0), ElementsAre("w1", "w2", "w3"));
    EXPECT_THAT(framesOf(sheet, 1), ElementsAre("w3", "hit", "w3"));
    EXPECT_EQ(sheet.frames.at(2).page, 1);
    EXPECT_THAT(sheet.notices, ElementsAre(HasSubstr("gone.json")));
}

TEST_F(Atlases, LibgdxAnimationsSpanPages) {
    const Path second = scratch.write("page2.png", pngOf(gradient({2, 2})));
    const Sheet sheet = open(
        "C:\\art\\page.png\npma: true\nrun\nindex: 10\nbounds: 0,0,1,1\n\npage2.png\nrun\nbounds: "
        "1,1,1,1\nindex: 9\n",
        "hero.atlas");
    EXPECT_THAT(framesOf(sheet), ElementsAre("run_9", "run_10"));
    EXPECT_EQ(sheet.frames[1].page, 1);
    EXPECT_TRUE(sheet.premultiplied);
    EXPECT_EQ(findDescriptorFor(second), scratch.folder() / "hero.atlas");
}

TEST_F(Atlases, PagesAreFoundUnderStaleNames) {
    for (const char* stated : {"PAGE.PNG", "../art/page.png", R"(D:\\art\\Page.png)"}) {
        EXPECT_EQ(open(hashOf({"a"}, "", fmt::format(R"("image": "{}")", stated))).files.at(1),
                  page);
    }
    const Bytes stale = hashOf({"a"}, "", R"("image": "gone.png")");
    EXPECT_EQ(open(stale, "page.json").files.at(1), page);
    EXPECT_THAT(refusal(stale, "other.json"), HasSubstr("other.json: its image 'gone.png'"));
}

TEST_F(Atlases, AnImageLeadsOnlyToADescriptorThatUsesIt) {
    const Path normals = scratch.write("page_normal.png", pngOf(gradient({2, 2})));
    scratch.write("page.json", R"({"image": "page.png"})");
    scratch.write("page.xml", "<map><image source='page.png'/></map>");
    EXPECT_EQ(findDescriptorFor(page), std::nullopt);
    const Path descriptor = scratch.write("page-sheet.json", hashOf({"a"}));
    EXPECT_EQ(findDescriptorFor(page), descriptor);
    EXPECT_EQ(findDescriptorFor(normals), std::nullopt);
    EXPECT_TRUE(must(loadSheet({page})).frames.empty());
    EXPECT_THAT(framesOf(must(loadSheet({page, normals, descriptor}))), ElementsAre("a"));
}

TEST_F(Atlases, PathsKeepTheirLetters) {
    const Path image = scratch.write("séquence 火/идёт 01.png", pngOf(gradient({2, 2})));
    const Path descriptor =
        scratch.write("séquence 火/идёт.json", hashOf({"火"}, "", R"("image": "идёт 01.png")"));
    EXPECT_THAT(must(loadSheet({descriptor})).files, ElementsAre(descriptor, image));
    EXPECT_EQ(findDescriptorFor(image), descriptor);
    EXPECT_THAT(framesOf(must(loadSheet({image.parent_path()}))), ElementsAre("идёт 01.png"));
}

TEST_F(Atlases, TheMostFramesOpenAndOneMoreIsRefused) {
    Bytes text = "page.png\n";
    for (int i = kMaxFrames; i > 0; --i) text += "f" + std::to_string(i) + "\nbounds:0,0,1,1\n";
    const Sheet sheet = open(text);
    ASSERT_EQ(sheet.clips.at(0).frames.size(), kMaxFrames);
    EXPECT_EQ(sheet.clips[0].frames[0], kMaxFrames - 1);
    EXPECT_THAT(refusal(text + "more\nbounds:0,0,1,1\n"), HasSubstr("262145 frames are too many"));
}

TEST_F(Atlases, NestingJustPastTheLimitIsRefused) {
    for (const int depth : {kMaxNesting, kMaxNesting + 1}) {
        const Bytes json = Bytes(depth, '[') + Bytes(depth, ']');
        const Bytes xml =
            "<plist>" + replaced(replaced(json, "[", "<array>"), "]", "</array>") + "</plist>";
        std::vector<Bytes> arrays;
        for (int i = 1; i <= depth; ++i) arrays.push_back(i < depth ? "\xA1"s + char(i) : "\xA0");
        for (const Bytes& bytes : {json, xml, binaryPlist(arrays)}) {
            EXPECT_THAT(refusal(bytes, "deep.plist"),
                        HasSubstr(depth > kMaxNesting ? "nested" : "not a"));
        }
    }
}

TEST_F(Atlases, ABinaryPlistCannotMultiplyItself) {
    std::vector<Bytes> doubling;
    for (char i = 1; i <= 60; ++i) doubling.push_back(i < 60 ? "\xA2"s + i + i : "\xA0");
    EXPECT_THAT(refusal(binaryPlist(doubling), "bomb.plist"), HasSubstr("repeats itself"));
}

}  // namespace
}  // namespace zoetrope
