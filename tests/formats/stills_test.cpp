// Run-length BMP, DDS, Photoshop documents, and the formats that are only named.
#include "formats/opening.h"
#include "formats/pictures/pictures.h"
#include "formats/still_fixtures.h"

namespace zoetrope {
namespace {

using namespace std::string_literals;
using UnreadFormats = Opening;

Pixels decoded(const Bytes& bytes) {
    return pixelsOf(must(decodePictures(bytes)).images.at(0));
}

std::string complaint(const Bytes& bytes) {
    return errorOf(decodePictures(bytes));
}

// The pixels of a picture in which r, g and b are colours and a dot is clear.
Pixels drawn(std::string_view letters) {
    Pixels pixels;
    for (const char c : letters)
        pixels.push_back(c == 'r' ? kRed : c == 'g' ? kGreen : c == 'b' ? kBlue : kClear);
    return pixels;
}

TEST(RunLengthBmp, RunsAndPaddedLiteralsFillRowsFromTheBottom) {
    const Bytes runs = "\2\1\0\3\0\1\2\0\0\0\5\2\0\1"s;
    EXPECT_EQ(decoded(runLengthBmp({5, 2}, 8, runs)), drawn("bbbbbggrgb"));
    EXPECT_EQ(decoded(runLengthBmp({5, -2}, 8, runs)), drawn("ggrgbbbbbb"));
}

TEST(RunLengthBmp, FourBitPixelsTakeTurns) {
    EXPECT_EQ(decoded(runLengthBmp({9, 1}, 4, "\3\x12\0\5\x01\x20\x10\0\1\x20\0\1"s)),
              drawn("gbgrgbrgb"));
}

TEST(RunLengthBmp, SkippedPixelsAreClearAndThosePastAnEdgeAreDropped) {
    EXPECT_EQ(decoded(runLengthBmp({3, -4}, 8, "\1\0\0\2\1\1\x09\1\0\0\1\2\0\1"s)),
              drawn("r....gb....."));
    EXPECT_EQ(decoded(runLengthBmp({1, 1}, 8, "\1\0\0\0\1\1\0\2\xFF\xFF\1\1\0\1"s)), drawn("r"));
}

TEST(RunLengthBmp, NeedsNoEndMarkAfterTheLastRow) {
    EXPECT_EQ(decoded(runLengthBmp({2, 1}, 8, "\2\1"s)), drawn("gg"));
    EXPECT_THAT(complaint(runLengthBmp({2, 2}, 8, "\2\1\0\0"s)), HasSubstr("cut short"));
}

TEST(Dds, Bc1MixesItsTwoColoursOrHoldsClear) {
    EXPECT_EQ(decoded(ddsFile({.sizePx = {4, 1}, .code = "DXT1"}, bc1Block(0xF800, 0x1F))),
              (Pixels{kRed, kBlue, {170, 0, 85, 255}, {85, 0, 170, 255}}));
    EXPECT_EQ(decoded(ddsFile({.sizePx = {4, 1}, .code = "DXT1"}, bc1Block(0x1F, 0xF800))),
              (Pixels{kBlue, kRed, {127, 0, 127, 255}, kClear}));
}

TEST(Dds, BlocksPastTheEdgeAreCutAndSmallerLevelsPassedOver) {
    Bytes blocks;
    for (const int color : {0xF800, 0x7E0, 0x1F, 0xF800, 0xFFFF, 0xFFFF})
        blocks += littleEndian(color, 8);
    EXPECT_EQ(decoded(ddsFile({.sizePx = {5, 5}, .code = "DXT1", .levels = 3}, blocks)),
              drawn("rrrrgrrrrgrrrrgrrrrgbbbbr"));
}

TEST(Dds, AlphaIsStraightUnlessTheFileSaysOtherwise) {
    const Bytes red = littleEndian(8 << 11, 8);  // 8 of 31 is 66, and 66 over 0.4 is 165.
    const Bytes bc2 = Bytes(8, '\x66') + red, bc3 = littleEndian(102, 8) + red;
    const auto first = [](const Bytes& code, const Bytes& rest) {
        return decoded(ddsFile({.code = code}, rest))[0];
    };
    constexpr Rgba kStored{66, 0, 0, 102}, kDivided{165, 0, 0, 102};
    EXPECT_EQ(first("DXT3", bc2), kStored);
    EXPECT_EQ(first("DXT5", bc3), kStored);
    EXPECT_EQ(first("DX10", dx10Header(74) + bc2), kStored);
    EXPECT_EQ(first("DX10", dx10Header(78, 1) + bc3), kStored);
    EXPECT_EQ(first("DXT2", bc2), kDivided);
    EXPECT_EQ(first("DXT4", bc3), kDivided);
    EXPECT_EQ(first("DX10", dx10Header(77, 2) + bc3), kDivided);
    EXPECT_EQ(first("DX10", dx10Header(77, 3) + bc3), (Rgba{66, 0, 0, 255}));
}

TEST(Dds, MasksPickTheChannels) {
    const auto pixel = [](std::uint32_t flags, std::uint32_t bits,
                          std::array<std::uint32_t, 4> masks, const Bytes& stored) {
        return decoded(ddsFile({{1, 1}, "", flags, bits, masks}, stored))[0];
    };
    EXPECT_EQ(pixel(0x41, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, "\1\2\3\4"),
              (Rgba{3, 2, 1, 4}));
    EXPECT_EQ(pixel(0x40, 32, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}, "\1\2\3\4"),
              (Rgba{1, 2, 3, 255}));
    EXPECT_EQ(pixel(0x40, 24, {0xFF0000, 0xFF00, 0xFF}, "\1\2\3"), (Rgba{3, 2, 1, 255}));
    EXPECT_EQ(pixel(0x40, 16, {0xF800, 0x7E0, 0x1F}, "\xE0\x07"), kGreen);
    EXPECT_EQ(pixel(0x41, 16, {0xF00, 0xF0, 0xF, 0xF000}, "\x23\x41"), (Rgba{17, 34, 51, 68}));
    EXPECT_EQ(pixel(0x20001, 16, {0xFF, 0, 0, 0xFF00}, "\7\5"), (Rgba{7, 7, 7, 5}));
    EXPECT_EQ(decoded(ddsFile({{1, 1}, "DX10"}, dx10Header(28) + "\1\2\3\4")),
              (Pixels{{1, 2, 3, 4}}));
    EXPECT_EQ(decoded(ddsFile({{1, 1}, "DX10"}, dx10Header(87) + "\1\2\3\4")),
              (Pixels{{3, 2, 1, 4}}));
}

TEST(Dds, OtherKindsAreNamed) {
    for (const auto& [format, name] :
         {std::pair{80, "BC4"}, {83, "BC5"}, {95, "BC6H"}, {98, "BC7"}, {10, "floating-point"}}) {
        EXPECT_THAT(complaint(ddsFile({.code = "DX10"}, dx10Header(format))), HasSubstr(name));
    }
    EXPECT_THAT(complaint(ddsFile({.code = "ATI2"}, "")), HasSubstr("BC5"));
    EXPECT_THAT(complaint(ddsFile({.code = littleEndian(113, 4)}, "")), HasSubstr("floating"));
    EXPECT_THAT(complaint(ddsFile({.code = "DXT1", .shape = 0xFE00}, "")), HasSubstr("cube map"));
    EXPECT_THAT(complaint(ddsFile({.code = "DX10"}, dx10Header(71, 0, 4))), HasSubstr("cube map"));
    EXPECT_THAT(complaint(ddsFile({.code = "DX10"}, dx10Header(71, 0, 0, 2))), HasSubstr("array"));
}

TEST(Psd, EachColourModeBecomesRgb) {
    EXPECT_EQ(decoded(psdFile({}, 1, {{"\1", "\4"}, {"\2", "\5"}, {"\3", "\6"}})),
              (Pixels{{1, 2, 3, 255}, {4, 5, 6, 255}}));
    EXPECT_EQ(decoded(psdFile({.mode = 1, .depth = 16}, 2, {{"\7\xFF\5\1"}})),
              (Pixels{{7, 7, 7, 255}, {5, 5, 5, 255}}));
    // Full magenta and 60% yellow under 20% black.
    EXPECT_EQ(decoded(psdFile({.mode = 4}, 1, {{"\xFF"}, {"\0"s}, {"\x66"}, {"\xCC"}})),
              (Pixels{{204, 0, 82, 255}}));
    Bytes palette(768, 0);
    palette[1] = palette[512 + 2] = '\xFF';
    const PsdFields indexed{.mode = 2, .palette = palette, .resources = psdResource(1047, "\0\3"s)};
    EXPECT_EQ(decoded(psdFile(indexed, 3, {{"\1\2\3"}})), drawn("rb."));
}

TEST(Psd, PackedRowsAreUnpackedInBothVersions) {
    for (const int version : {1, 2}) {
        const PsdFields fields{.version = version, .mode = 1, .packed = true};
        Bytes greys;
        for (const Rgba pixel : decoded(psdFile(fields, 5, {{"\xFEx\x80\1yz", "\xFCw"}})))
            greys += char(pixel.r);
        EXPECT_EQ(greys, "xxxyzwwwww");
        EXPECT_THAT(complaint(psdFile(fields, 5, {{"\xFEx"}})), HasSubstr("damaged"));
    }
}

TEST(Psd, AnExtraChannelIsTransparencyOnlyIfTheFileSaysSo) {
    const auto alpha = [](const PsdFields& fields) {
        return decoded(psdFile(fields, 1, {{"\xFF"}, {"\xFF"}, {"\xFF"}, {"\x0A"}, {"\x14"}}))[0].a;
    };
    const auto ids = [](int first, int second) {
        return psdResource(1000, "odd", "name") +
               psdResource(1053, bigEndian(first, 4) + bigEndian(second, 4));
    };
    const Bytes other = "8BIMPatt" + bigEndian(1, 4) + "x\0\0\0"s;
    EXPECT_EQ(alpha({}), 255);
    EXPECT_EQ(alpha({.layerCount = 2}), 255);
    EXPECT_EQ(alpha({.resources = ids(3, 4)}), 255);
    EXPECT_EQ(alpha({.layerCount = -2}), 10);
    EXPECT_EQ(alpha({.resources = ids(3, 0)}), 20);
    EXPECT_EQ(alpha({.blocks = other + "8BIMMtrn" + Bytes(4, 0)}), 10);
    EXPECT_EQ(alpha({.version = 2, .blocks = other + "8BIMLr16" + bigEndian(2, 8) + "\xFF\xFF"}),
              10);
}

TEST(Psd, TheWhiteUnderTheCompositeIsRemoved) {
    // 200, 100, 0 at 40% over white is 233, 193, 153.
    EXPECT_EQ(decoded(psdFile({.layerCount = -1}, 1, {{"\xE9"}, {"\xC1"}, {"\x99"}, {"\x66"}})),
              (Pixels{{200, 100, 0, 102}}));
    // Nothing over white is this dark, so this writer used none.
    EXPECT_EQ(decoded(psdFile({.layerCount = -1}, 1, {{"\xC8"}, {"\x64"}, {"\0"s}, {"\x66"}})),
              (Pixels{{200, 100, 0, 102}}));
}

TEST(Psd, WhatCannotBeShownIsExplained) {
    const auto said = [](const PsdFields& fields) {
        return complaint(psdFile(fields, 1, {{"a"}, {"b"}, {"c"}}));
    };
    const Bytes noComposite = psdResource(1057, "\0\0\0\1\0"s);
    EXPECT_THAT(said({.resources = noComposite, .layerCount = 1}),
                HasSubstr("Maximize Compatibility"));
    EXPECT_EQ(said({.resources = noComposite}), "(no error)");
    EXPECT_THAT(said({.mode = 9}), HasSubstr("Lab"));
    EXPECT_THAT(said({.depth = 32}), HasSubstr("32 bits"));
    EXPECT_THAT(said({.mode = 4}), HasSubstr("damaged"));
}

TEST(NewerStills, AreRefusedWhenCutAnywhere) {
    for (const auto& samples : {sampleRunLengthBmps(), sampleDdsFiles(), samplePsdFiles()}) {
        for (const Bytes& whole : samples) {
            must(decodePictures(whole));
            for (size_t size = 0; size < whole.size(); ++size)
                ASSERT_FALSE(decodePictures(whole.substr(0, size))) << whole.substr(0, 2) << size;
        }
    }
}

TEST(NewerStills, AreRefusedFromASizeThatIsTooLargeOrThatTheyCannotFill) {
    EXPECT_THAT(complaint(runLengthBmp({32768, 16385}, 8, "\0\1"s)), HasSubstr("too large"));
    EXPECT_THAT(complaint(ddsFile({{32768, 16385}, "DXT1"}, "")), HasSubstr("too large"));
    EXPECT_THAT(complaint(ddsFile({{32768, 16384}, "DXT1"}, "")), HasSubstr("cut short"));
    EXPECT_THAT(complaint(psdFile({.mode = 1}, 262145, {{""}})), HasSubstr("too large"));
    EXPECT_THAT(complaint(psdFile({.mode = 1, .packed = true}, 262144, {std::vector<Bytes>(2048)})),
                HasSubstr("cut short"));
}

TEST_F(UnreadFormats, AreNamedWhateverTheFileIsCalled) {
    const Bytes zip = "PK\3\4" + Bytes(26, 0);
    const std::vector<std::pair<Bytes, std::string>> starts{
        {"II*\0"s, "TIFF"},
        {"\0\0\0\x1C"s + "ftypavif", "AVIF"},
        {"\0\0\0\x18"s + "ftypheic", "HEIC"},
        {"\0\0\0\x20"s + "ftypisom", "MP4"},
        {"\xFF\x0A", "JPEG XL"},
        {"qoif", "QOI"},
        {"\xABKTX 20\xBB\r\n\x1A\n", "KTX2"},
        {"4" + Bytes(43, 0) + "PVR!", "PVR"},
        {"CCZ!", "CCZ"},
        {"\x1F\x8B\x08", "gzip"},
        {zip + "mimetypeapplication/x-krita", "Krita"},
        {zip + "hero.png", "ZIP"},
        {"\0\0\1\0\1\0"s, "ICO"},
        {"P6\n# made by hand\n", "PNM"},
        {"P2 4 4 255", "PNM"},
        {"%PDF-1.7", "PDF"},
        {"GST2", "Godot"},
        {"XNBw\5", "XNB"}};
    for (const auto& [start, name] : starts) {
        for (const char* file : {"a.png", "a.json"})
            EXPECT_THAT(refusal(start + Bytes(64, 0), file), HasSubstr(name));
    }
}

TEST_F(UnreadFormats, AreNotSeenInAnAtlasWhosePageIsNamedLikeOne) {
    for (const char* page : {"XNB.png", "FWS_hero.png", "P1.png", "P2 3.png", "BLP1.png"})
        EXPECT_FALSE(isPicture(page + "\nsize: 8, 8\n"s)) << page;
}

}  // namespace
}  // namespace zoetrope
