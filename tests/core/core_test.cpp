#include <sys/resource.h>

#include <csignal>

#include "core/image.h"
#include "core/json.h"
#include "core/text.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

TEST(Text, NumbersInNamesSortByValue) {
    std::vector<std::string> names{"run10", "Run2", "run01", "idle", "run"};
    std::ranges::sort(names, naturalLess);
    EXPECT_THAT(names, testing::ElementsAre("idle", "run", "run01", "Run2", "run10"));
}

TEST(Text, OnlyWholeFiniteNumbersParse) {
    EXPECT_EQ(parseNumber(" +0.25 "), 0.25);
    for (const char* bad : {"", "nan", "inf", "1e999", "0,25", "2px"})
        EXPECT_FALSE(parseNumber(bad));
    EXPECT_FALSE(parseInteger("1.5"));
}

TEST(Text, ByteOrderMarksAreHonouredAndDropped) {
    EXPECT_EQ(must(decodeText("\xEF\xBB\xBF\xC3\xA9")), "é");
    EXPECT_EQ(must(decodeText("\xFF\xFE\xE9\0"s)), "é");
    EXPECT_EQ(must(decodeText("\xFE\xFF\0\xE9"s)), "é");
    EXPECT_THAT(errorOf(decodeText("a\n\xE9!")), HasSubstr("line 2"));
}

TEST(Color, ReadsEveryHexForm) {
    EXPECT_EQ(parseColor("#F80"), (Rgba{255, 136, 0, 255}));
    EXPECT_EQ(parseColor("#ff800080"), (Rgba{255, 128, 0, 128}));
    for (const char* bad : {"ff8000", "#ff80g0", "#12345", "#"}) EXPECT_FALSE(parseColor(bad));
}

TEST(Json, KeepsOrderAndRepeatedKeys) {
    const Json json = must(Json::parse(R"({"b": "1", "a": [0.1, true], "b": null})"));
    EXPECT_EQ(json["b"].integer(), 1);
    EXPECT_EQ(json.dump(), "{\"b\": \"1\", \"a\": [0.1, true], \"b\": null}\n");
}

TEST(Json, RefusesDeepNestingAndNamesTheLine) {
    EXPECT_THAT(errorOf(Json::parse(std::string(100'000, '['))), HasSubstr("nested"));
    EXPECT_THAT(errorOf(Json::parse("{\n\n\"a\":")), HasSubstr("line 3"));
}

TEST(Image, CropLeavesWhatIsOutsideTransparent) {
    Image image({2, 2});
    image.at(0, 0) = {1, 2, 3, 4};
    const Image part = crop(image, {{-1, -1}, {4, 4}});
    EXPECT_EQ(visibleBounds(part, part.bounds()), (RectPx{{1, 1}, {1, 1}}));
}

TEST(Files, AWriteThatFailsPartWayKeepsTheOldFile) {
    const Scratch scratch;
    const Path path = scratch.write("work.zoetrope", "earlier");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const auto written = writeFile(path, std::string(1000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);

    EXPECT_THAT(errorOf(written), HasSubstr("work.zoetrope"));
    EXPECT_EQ(must(readFile(path)), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}), 1);
}

TEST(Files, APathThatClimbsOutOfTheBuiltInFilesNamesNone) {
    EXPECT_FALSE(fileExists("builtin:/.."));
    EXPECT_THAT(errorOf(readFile("builtin:/../a")), HasSubstr("no such built-in file"));
}

TEST(Files, WritingThroughALinkKeepsTheLink) {
    const Scratch scratch;
    const Path real = scratch.write("real", "old");
    std::filesystem::create_symlink(real, scratch.folder() / "link");
    scratch.write("link", "new");
    EXPECT_EQ(must(readFile(real)), "new");
}

}  // namespace
}  // namespace zoetrope
