// Loop counts and colour tags: what a file says besides its pixels.
#include <webp/encode.h>
#include <webp/mux.h>

#include <climits>

#include "formats/opening.h"
#include "formats/pictures/pictures.h"
#include "formats/still_fixtures.h"

namespace zoetrope {
namespace {

using namespace std::string_literals;

const std::vector<Block> kTwoFrames{{{{0, 0}, {1, 1}}, kRed}, {{{0, 0}, {1, 1}}, kBlue}};

Bytes gifWith(const Bytes& application, const std::vector<Bytes>& blocks) {
    Bytes extension = "\x21\xFF\x0B" + application;
    for (const Bytes& block : blocks) extension += char(block.size()) + block;
    Bytes gif = gifOf({1, 1}, kTwoFrames);
    return gif.insert(gif.size() - 1, extension + '\0');
}

Bytes webpWith(int frames, int plays, const Bytes& profile) {
    WebPMux* mux = WebPMuxNew();
    std::uint8_t* encoded = nullptr;
    const size_t size = WebPEncodeLosslessRGBA(&kRed.r, 1, 1, 4, &encoded);
    const WebPMuxFrameInfo frame{{encoded, size}, 0, 0, 50, WEBP_CHUNK_ANMF};
    for (int i = 0; i < frames; ++i) WebPMuxPushFrame(mux, &frame, 1);
    WebPFree(encoded);
    const WebPMuxAnimParams parameters{0, plays};
    WebPMuxSetAnimationParams(mux, &parameters);
    WebPData data{reinterpret_cast<const std::uint8_t*>(profile.data()), profile.size()};
    if (!profile.empty()) WebPMuxSetChunk(mux, "ICCP", &data, 1);
    WebPMuxAssemble(mux, &data);
    Bytes bytes(reinterpret_cast<const char*>(data.bytes), data.size);
    WebPDataClear(&data);
    WebPMuxDelete(mux);
    return bytes;
}

Bytes pngWith(const Bytes& before, const Bytes& after = {}) {
    return pngFile({1, 1}, 8, 2, before + pngChunk("IDAT", zlibOf("\0abc"s)) + after);
}

Bytes profileChunk(const Bytes& profile) {
    return pngChunk("iCCP", "name\0\0"s + zlibOf(profile));
}

int playsOf(const Bytes& bytes) {
    return must(decodePictures(bytes)).plays;
}

ColorTags tagsOf(const Bytes& bytes) {
    return must(decodePictures(bytes)).colorTags;
}

TEST(LoopCount, OfAGifIsOneMoreThanItsRepeats) {
    EXPECT_EQ(playsOf(gifOf({1, 1}, kTwoFrames)), 1);
    EXPECT_EQ(playsOf(gifWith("NETSCAPE2.0", {"\1\0\0"s})), 0);
    EXPECT_EQ(playsOf(gifWith("NETSCAPE2.0", {"\1\2\1"s})), 259);
    EXPECT_EQ(playsOf(gifWith("NETSCAPE2.0", {"\2\7\0\0\0"s})), 1);  // A buffer's size.
    EXPECT_EQ(playsOf(gifWith("XMP DataXMP", {"\1\2\1"s})), 1);
}

TEST(LoopCount, OfAStillGifDoesNotStopTheSheetThatItMayBe) {
    EXPECT_EQ(playsOf(gifOf({1, 1}, {kTwoFrames[0]})), 0);
}

TEST(LoopCount, OfApngAndWebpIsAsStated) {
    const auto apng = [](std::uint32_t plays) {
        Bytes bytes = apngOf({1, 1}, kTwoFrames);
        return bytes.replace(bytes.find("acTL") - 4, 20,
                             pngChunk("acTL", bigEndian(2, 4) + bigEndian(plays, 4)));
    };
    for (const int plays : {0, 1, 300}) {
        EXPECT_EQ(playsOf(apng(plays)), plays);
        EXPECT_EQ(playsOf(webpWith(2, plays, {})), plays);
    }
    EXPECT_EQ(playsOf(apng(0xFFFFFFFF)), INT_MAX);
}

TEST(ColorProfile, IsReadFromEveryFormatThatHoldsOne) {
    const Bytes profile = blankProfile(301);
    const Bytes start = profile.substr(0, 200), end = profile.substr(200);
    const auto segment = [](char number, const Bytes& part) {
        return "\xFF\xE2" + bigEndian(16 + part.size(), 2) + "ICC_PROFILE\0"s + number + '\2' +
               part;
    };
    for (const Bytes& file :
         {pngWith(profileChunk(profile)), gifWith("ICCRGBG1012", {start, end}),
          webpWith(1, 0, profile), webpWith(2, 0, profile),
          writtenByStb("jpeg", gradient({8, 8})).insert(20, segment(2, end) + segment(1, start)),
          runLengthBmp({1, 1}, 8, "\0\1"s, profile),
          psdFile({.resources = psdResource(1039, profile)}, 1, {{"a"}, {"b"}, {"c"}})}) {
        EXPECT_EQ(tagsOf(file).iccProfile, profile) << file.substr(0, 4);
    }
}

TEST(ColorProfile, IsLeftOutIfTooLargeDamagedOrNotOfRgb) {
    EXPECT_EQ(tagsOf(pngWith(profileChunk(blankProfile(4 << 20)))).iccProfile.size(), 4 << 20);
    const Bytes tooLarge = blankProfile((4 << 20) + 1);
    for (const Bytes& file :
         {pngWith(profileChunk(tooLarge)), webpWith(1, 0, tooLarge),
          pngWith(pngChunk("iCCP", "name\0\0junk"s)), pngWith(pngChunk("iCCP", "name")),
          pngWith(profileChunk(blankProfile(200).replace(16, 4, "GRAY")))}) {
        EXPECT_TRUE(tagsOf(file).iccProfile.empty());
    }
}

TEST(PngColorChunks, AreKeptIfSoundFirstAndBeforeThePixels) {
    const Bytes linear = bigEndian(100000, 4);
    Bytes damaged = pngChunk("cHRM", Bytes(32, 1));
    damaged.back() ^= 1;
    const Pictures pictures = must(
        decodePictures(pngWith(pngChunk("gAMA", linear) + pngChunk("gAMA", "late") + damaged +
                                   pngChunk("sRGB", "long") + pngChunk("cICP", "\x0C\x0D\0\1"s),
                               pngChunk("cHRM", Bytes(32, 2)))));
    EXPECT_THAT(pictures.colorTags.pngChunks,
                ElementsAre(testing::Pair("gAMA", linear), testing::Pair("cICP", "\x0C\x0D\0\1"s)));
    EXPECT_EQ(pixelsOf(pictures.images[0]), (Pixels{{'a', 'b', 'c', 255}}));
}

}  // namespace
}  // namespace zoetrope
