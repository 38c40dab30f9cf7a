// Which colour tags mean sRGB, and what the encoders write of tags and loop counts.
#include <cmath>

#include "core/bytes.h"
#include "encoders/encoders.h"
#include "encoders/png.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using namespace std::string_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using Tags = std::vector<std::pair<std::string, std::string>>;

std::string numbers(const std::vector<double>& values, double unit = 65536) {
    std::string bytes;
    for (const double value : values) bytes += bigEndian(std::llround(value * unit), 4);
    return bytes;
}

std::string profileOf(const Tags& tags) {
    std::string table = bigEndian(tags.size(), 4), bodies;
    for (const auto& [name, body] : tags) {
        table +=
            name + bigEndian(132 + 12 * tags.size() + bodies.size(), 4) + bigEndian(body.size(), 4);
        bodies += body;
    }
    return std::string(128, 0).replace(16, 4, "RGB ") + table + bodies;
}

std::string matrixProfile(const std::string& curve, bool displayP3 = false) {
    const auto xyz = [](double x, double y, double z) {
        return "XYZ \0\0\0\0"s + numbers({x, y, z});
    };
    return profileOf({{"rXYZ", displayP3 ? xyz(0.515, 0.241, -0.001) : xyz(0.436, 0.222, 0.014)},
                      {"gXYZ", displayP3 ? xyz(0.292, 0.692, 0.042) : xyz(0.385, 0.717, 0.097)},
                      {"bXYZ", displayP3 ? xyz(0.157, 0.067, 0.784) : xyz(0.143, 0.061, 0.714)},
                      {"rTRC", curve},
                      {"gTRC", curve},
                      {"bTRC", curve}});
}

std::string tableCurve(const std::vector<int>& entries) {
    std::string curve = "curv" + bigEndian(entries.size(), 8);
    for (const int entry : entries) curve += bigEndian(entry, 2);
    return curve;
}

const std::string kSrgbCurve =
    "para\0\0\0\0\0\3\0\0"s + numbers({2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045});
const std::string kDisplayP3 = matrixProfile(kSrgbCurve, true);
const Tags kLinear{{"gAMA", bigEndian(100000, 4)}};

bool meansSrgb(const std::string& profile, const Tags& chunks = {}) {
    return ColorTags{profile, chunks}.meansSrgb();
}

struct Written {
    std::string bytes;
    Notices notices;
};

Written written(const std::string& name, const ColorTags& tags, int plays = 0) {
    const Animation animation{.sizePx = {2, 2},
                              .times = {0, kSecond / 10, kSecond / 5},
                              .plays = plays,
                              .colorTags = tags,
                              .draw = [](int) -> Result<Image> { return Image(glm::ivec2(2)); }};
    const Scratch scratch;
    const Path path = scratch.folder() / name;
    const Notices notices = must(must(encoderFor(path))->write(animation, path));
    return {must(readFile(path)), notices};
}

TEST(ColorTags, AProfileMeansSrgbByItsPrimariesAndCurves) {
    EXPECT_TRUE(meansSrgb(matrixProfile(kSrgbCurve)));
    EXPECT_TRUE(meansSrgb(matrixProfile(tableCurve({563}))));  // A gamma of 2.2, in 256ths.
    EXPECT_TRUE(meansSrgb(
        matrixProfile(tableCurve({0, 940, 3334, 7609, 14027, 22843, 34241, 48432, 65535}))));
    EXPECT_FALSE(meansSrgb(matrixProfile(tableCurve({}))));
    EXPECT_FALSE(meansSrgb(matrixProfile(tableCurve({461}))));  // 1.8.
    EXPECT_FALSE(meansSrgb(kDisplayP3));
    const std::string whole = matrixProfile(kSrgbCurve);
    for (size_t size = 1; size < whole.size() - 12; ++size)
        EXPECT_FALSE(meansSrgb(whole.substr(0, size))) << size;
}

TEST(ColorTags, AProfileOfTablesIsKnownByItsName) {
    EXPECT_TRUE(meansSrgb(profileOf({{"desc", "desc" + bigEndian(8, 8) + "sRGB v4"}})));
    EXPECT_FALSE(meansSrgb(profileOf({{"desc", "desc" + bigEndian(8, 8) + "Scanner"}})));
}

TEST(ColorTags, PngChunksOverruleEachOtherInOrder) {
    const auto primaries = [](double greenX, double greenY) {
        return Tags{
            {"cHRM", numbers({0.3127, 0.329, 0.64, 0.33, greenX, greenY, 0.15, 0.06}, 1e5)}};
    };
    EXPECT_TRUE(meansSrgb({}));
    EXPECT_TRUE(meansSrgb({}, {{"gAMA", bigEndian(45000, 4)}}));
    EXPECT_TRUE(meansSrgb({}, primaries(0.3, 0.6)));
    EXPECT_FALSE(meansSrgb({}, primaries(0.21, 0.71)));
    EXPECT_FALSE(meansSrgb({}, kLinear));
    EXPECT_TRUE(meansSrgb({}, {kLinear[0], {"sRGB", "\0"s}}));
    EXPECT_FALSE(meansSrgb(kDisplayP3, {{"sRGB", "\0"s}}));
    EXPECT_TRUE(meansSrgb(kDisplayP3, {{"cICP", "\1\x0D\0\1"s}}));
    EXPECT_FALSE(meansSrgb(matrixProfile(kSrgbCurve), {{"cICP", "\x0C\x0D\0\1"s}}));
}

TEST(ColorTags, AddToAPngOnlyTheirOwnChunks) {
    const Image image(glm::ivec2(2));
    constexpr size_t kHeaderBytes = 33;
    EXPECT_EQ(encodePng(image).substr(kHeaderBytes + 4, 4), "IDAT");
    EXPECT_EQ(encodePng(image, {{}, kLinear}),
              encodePng(image).insert(kHeaderBytes, "\0\0\0\4gAMA\0\1\x86\xA0\x31\xE8\x96\x5F"s));
    EXPECT_THAT(encodePng(image, {kDisplayP3, {{"sRGB", "\0"s}}}),
                testing::AllOf(HasSubstr("iCCP"), Not(HasSubstr("sRGB"))));
}

TEST(ColorTags, AreWrittenInAnimations) {
    EXPECT_THAT(written("a.apng", {kDisplayP3, kLinear}).bytes,
                testing::AllOf(HasSubstr("iCCP"), HasSubstr("gAMA")));
    const std::string odd(301, 'p');
    const std::string webp = written("a.webp", {odd}).bytes;
    EXPECT_EQ(webp[20], 0x32);
    EXPECT_EQ(webp.substr(30, 314), "ICCP\x2D\1\0\0"s + odd + "\0ANIM"s);
    EXPECT_THAT(written("a.gif", {odd}).bytes,
                HasSubstr("\x21\xFF\x0BICCRGBG1012\xFF" + odd.substr(46) + char(46) +
                          odd.substr(255) + '\0'));
}

TEST(ColorTags, ThatAreLostAndMatterAreNoticed) {
    const auto noticed = Contains(HasSubstr("profile"));
    for (const char* name : {"a.gif", "a.webp"}) {
        EXPECT_THAT(written(name, {{}, kLinear}).notices, noticed);
        EXPECT_THAT(written(name, {kDisplayP3, kLinear}).notices, Not(noticed));
        EXPECT_THAT(written(name, {{}, {{"sRGB", "\0"s}}}).notices, Not(noticed));
    }
    EXPECT_THAT(written("a.apng", {{}, kLinear}).notices, Not(noticed));
    EXPECT_THAT(written("a.mp4", {kDisplayP3}).notices, noticed);
    EXPECT_THAT(written("a.mp4", {matrixProfile(kSrgbCurve)}).notices, Not(noticed));
}

TEST(LoopCount, IsWrittenAsFarAsItsFieldGoes) {
    EXPECT_THAT(written("a.gif", {}, 1).bytes, Not(HasSubstr("NETSCAPE")));
    for (const auto& [plays, repeats] : {std::pair{0, 0}, {2, 1}, {300, 299}, {70000, 65535}}) {
        EXPECT_THAT(written("a.gif", {}, plays).bytes,
                    HasSubstr("NETSCAPE2.0\3\1" + littleEndian(repeats, 2) + '\0'));
        EXPECT_THAT(written("a.apng", {}, plays).bytes,
                    HasSubstr("acTL\0\0\0\2"s + bigEndian(plays, 4)));
        EXPECT_THAT(written("a.webp", {}, plays).bytes,
                    HasSubstr("ANIM\6\0\0\0\0\0\0\0"s + littleEndian(std::min(plays, 65535), 2)));
    }
}

}  // namespace
}  // namespace zoetrope
