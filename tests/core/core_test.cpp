#include "core/image.h"
#include "core/json.h"
#include "core/text.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;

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

}  // namespace
}  // namespace zoetrope
