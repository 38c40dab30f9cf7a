// Still images, GIF, APNG, WebP and folders.
#include <webp/encode.h>
#include <webp/mux.h>

#include "core/limits.h"
#include "formats/opening.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

namespace zoetrope {
namespace {

using namespace std::string_literals;
using Png = Opening;
using Stills = Opening;
using Animations = Opening;
using Folders = Opening;

// The filters as the PNG specification words them, a byte at a time.
int predict(int filter, int left, int up, int corner) {
    const int estimate = left + up - corner;
    int nearest = left;
    for (const int other : {up, corner}) {
        if (std::abs(estimate - other) < std::abs(estimate - nearest)) nearest = other;
    }
    return std::array{0, left, up, (left + up) / 2, nearest}[filter];
}

Bytes filtered(const Bytes& samples, int rowBytes, int pixelBytes) {
    const auto at = [&](int x, int y) {
        return x < 0 || y < 0 ? 0 : std::uint8_t(samples[y * rowBytes + x]);
    };
    Bytes scanlines;
    for (int y = 0; y < std::ssize(samples) / rowBytes; ++y) {
        const int filter = (y + 4) % 5;
        scanlines += char(filter);
        for (int x = 0; x < rowBytes; ++x) {
            scanlines += char(at(x, y) - predict(filter, at(x - pixelBytes, y), at(x, y - 1),
                                                 at(x - pixelBytes, y - 1)));
        }
    }
    return scanlines;
}

Bytes writtenByStb(std::string_view kind, const Image& image) {
    Bytes bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<Bytes*>(target)->append(static_cast<char*>(data), size);
    };
    const glm::ivec2 size = image.sizePx();
    stbi_write_tga_with_rle = kind == "rle";
    if (kind == "jpeg")
        stbi_write_jpg_to_func(append, &bytes, size.x, size.y, 4, image.row(0), 100);
    if (kind == "bmp") stbi_write_bmp_to_func(append, &bytes, size.x, size.y, 4, image.row(0));
    if (bytes.empty()) stbi_write_tga_to_func(append, &bytes, size.x, size.y, 4, image.row(0));
    return bytes;
}

// Each frame is one pixel; a single one makes a still image.
Bytes webpOf(const Pixels& colors, const std::vector<int>& delaysMs) {
    WebPMux* mux = WebPMuxNew();
    for (size_t i = 0; i < colors.size(); ++i) {
        std::uint8_t* encoded = nullptr;
        const size_t size = WebPEncodeLosslessRGBA(&colors[i].r, 1, 1, 4, &encoded);
        const WebPMuxFrameInfo frame{{encoded, size},
                                     int(2 * i),
                                     0,
                                     delaysMs[i],
                                     WEBP_CHUNK_ANMF,
                                     i == 1 ? WEBP_MUX_DISPOSE_BACKGROUND : WEBP_MUX_DISPOSE_NONE};
        WebPMuxPushFrame(mux, &frame, 1);
        WebPFree(encoded);
    }
    const WebPMuxAnimParams parameters{};
    WebPMuxSetAnimationParams(mux, &parameters);
    WebPData data{};
    WebPMuxAssemble(mux, &data);
    Bytes bytes(reinterpret_cast<const char*>(data.bytes), data.size);
    WebPDataClear(&data);
    WebPMuxDelete(mux);
    return bytes;
}

TEST_F(Png, EveryFilterIsUndoneForEveryPixelSize) {
    for (const auto& [color, channels] : {std::pair{0, 1}, {4, 2}, {2, 3}, {6, 4}}) {
        for (const int sampleBytes : {1, 2}) {
            const int pixelBytes = channels * sampleBytes;
            Bytes samples;
            // The lower half has few values, so that Paeth's ties come up.
            for (unsigned i = 0, state = 1; i < 37U * 40 * pixelBytes; ++i) {
                state = state * 1664525 + 1013904223;
                samples += char(state >> (i < 37U * 20 * pixelBytes ? 24 : 29));
            }
            Pixels want;
            for (size_t i = 0; i < samples.size(); i += pixelBytes) {
                const auto at = [&, base = i](int channel) {
                    return std::uint8_t(samples[base + channel * sampleBytes]);
                };
                const int step = channels > 2;
                want.push_back({at(0), at(step), at(2 * step),
                                channels % 2 ? std::uint8_t{255} : at(channels - 1)});
            }
            const Bytes stream = zlibOf(filtered(samples, 37 * pixelBytes, pixelBytes));
            const Bytes chunks = pngChunk("IDAT", stream.substr(0, 9)) + pngChunk("IDAT", "") +
                                 pngChunk("IDAT", stream.substr(9));
            const Sheet sheet = open(pngFile({37, 40}, 8 * sampleBytes, color, chunks));
            EXPECT_EQ(pixelsOf(*sheet.pages[0]), want) << pixelBytes << " bytes a pixel";
        }
    }
}

TEST_F(Png, PalettesAndClearColoursGiveAlpha) {
    const Bytes row = pngChunk("IDAT", zlibOf("\0\x18"s));  // Samples of two bits: 0, 1, 2.
    const Bytes palette = pngChunk("PLTE", "\1\2\3\4\5\6\7\7\7") + pngChunk("tRNS", "\x10\x20");
    EXPECT_EQ(pixelsOf(*open(pngFile({3, 1}, 2, 3, palette + row)).pages[0]),
              (Pixels{{1, 2, 3, 16}, {4, 5, 6, 32}, {7, 7, 7, 255}}));
    EXPECT_EQ(pixelsOf(*open(pngFile({3, 1}, 2, 0, pngChunk("tRNS", "\0\1"s) + row)).pages[0]),
              (Pixels{{0, 0, 0, 255}, {85, 85, 85, 0}, {170, 170, 170, 255}}));
}

TEST_F(Png, InterlacedPassesLandInPlace) {
    const Bytes passes =
        "\0a"
        "\0c"
        "\0gi"
        "\0b\0h"
        "\0def"s;
    Bytes greys;
    const Sheet sheet = open(pngFile({3, 3}, 8, 0, pngChunk("IDAT", zlibOf(passes)), true));
    for (const Rgba pixel : sheet.pages[0]->pixels()) greys += char(pixel.r);
    EXPECT_EQ(greys, "abcdefghi");
}

TEST_F(Png, DamageCountsOnlyInChunksThatMatter) {
    Bytes comment = pngChunk("tEXt", "a\0b"s);
    comment.back() ^= 1;
    Bytes png = pngFile({1, 1}, 8, 0, comment + pngChunk("IDAT", zlibOf("\0x"s)));
    EXPECT_EQ(open(png).pages[0]->at(0, 0).r, 'x');
    png[png.size() - 20] ^= 1;
    EXPECT_THAT(refusal(png), HasSubstr("checksum"));
}

TEST_F(Stills, OpenAsOnePageWithoutFramesWhateverTheirName) {
    const Image image = gradient({40, 3});
    for (const Bytes& bytes : {pngOf(image), writtenByStb("bmp", image), writtenByStb("tga", image),
                               writtenByStb("rle", image)}) {
        const Sheet sheet = open(bytes, "wrong.json");
        EXPECT_TRUE(sheet.frames.empty());
        EXPECT_EQ(pixelsOf(*sheet.pages.at(0)), pixelsOf(image));
    }
    EXPECT_NEAR(open(writtenByStb("jpeg", image)).pages[0]->at(30, 1).r, 30, 3);
    EXPECT_EQ(pixelsOf(*open(webpOf({kBlue}, {0})).pages[0]), Pixels{kBlue});
    EXPECT_TRUE(open(gifOf({1, 1}, {{{{0, 0}, {1, 1}}, kRed}})).frames.empty());
}

TEST_F(Stills, AFileCutAnywhereIsRefusedByName) {
    const Image image = gradient({40, 2});
    for (const Bytes& whole :
         {pngOf(image), samplePngs().back(), sampleGif(), sampleAseprites()[0], webpOf({kRed}, {0}),
          webpOf({kRed, kBlue}, {50, 50}), writtenByStb("bmp", image), writtenByStb("tga", image),
          writtenByStb("rle", image), writtenByStb("jpeg", image)}) {
        open(whole);
        for (size_t lost = 1; lost <= whole.size(); lost += 1 + lost / 16) {
            ASSERT_THAT(refusal(whole.substr(0, whole.size() - lost), "cut.png"),
                        HasSubstr("cut.png"))
                << whole.substr(0, 4) << " without " << lost;
        }
    }
}

TEST_F(Stills, WhatIsNoImageIsExplained) {
    EXPECT_THAT(refusal("", "a.png"), HasSubstr("empty"));
    EXPECT_THAT(refusal("<html>Not found</html>", "a.png"), HasSubstr("not a PNG"));
    EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1\n", "a.json"),
                HasSubstr("LFS"));
    EXPECT_THAT(errorOf(loadSheet({scratch.folder() / "gone.png"})), HasSubstr("gone.png"));
}

TEST_F(Stills, SizesJustPastTheLimitsAreRefusedFromTheHeader) {
    const Bytes row = pngChunk("IDAT", zlibOf(Bytes(1 + kMaxImageSidePx / 8, '\0')));
    EXPECT_EQ(open(pngFile({kMaxImageSidePx, 1}, 1, 0, row)).pages[0]->sizePx().x, kMaxImageSidePx);
    EXPECT_THAT(refusal(pngFile({kMaxImageSidePx + 1, 1}, 1, 0, row)),
                HasSubstr("262145x1 is too"));
    EXPECT_THAT(refusal(pngFile({32768, 16385}, 8, 6, row)), HasSubstr("32768x16385 is too"));
    EXPECT_THAT(refusal(pngFile({32768, 16384}, 8, 6, row)), HasSubstr("cut short"));
    const std::vector<Block> dots(3, {{{0, 0}, {1, 1}}, kRed});
    for (const Bytes& bytes : {gifOf({16384, 16384}, dots), apngOf({16384, 16384}, dots),
                               aseFile({16384, 16384}, 32, {{}, {}, {}})}) {
        EXPECT_THAT(refusal(bytes), HasSubstr("3 frames of 16384x16384"));
    }
}

TEST_F(Stills, FilesJustPastTheLimitsAreRefused) {
    const Path path = scratch.write("big.png", "");
    std::filesystem::resize_file(path, kMaxFileBytes + 1);
    EXPECT_THAT(errorOf(loadSheet({path})), HasSubstr("limit"));
    const Path text = scratch.write("big.json", "{");
    std::filesystem::resize_file(text, kMaxTextBytes + 1);
    EXPECT_THAT(errorOf(loadSheet({text})), HasSubstr("limit is 128"));
}

TEST_F(Animations, GifAndApngKeepClearAndRestore) {
    const std::vector<Block> blocks{{{{0, 0}, {3, 1}}, kRed, 10, 0},
                                    {{{0, 0}, {1, 1}}, kGreen, 40, 2},
                                    {{{1, 0}, {1, 1}}, kBlue, 2, 1},
                                    {{{2, 0}, {1, 1}}, kClear, 0, 0}};
    for (const Bytes& bytes : {gifOf({3, 1}, blocks), apngOf({3, 1}, blocks)}) {
        const Sheet sheet = open(bytes);
        EXPECT_THAT(framesOf(sheet), ElementsAre("0", "1", "2", "3"));
        EXPECT_THAT(clipNames(sheet), ElementsAre("all"));
        EXPECT_THAT(durationsMs(sheet), ElementsAre(100, 400, 20, 100));
        EXPECT_EQ(framePixels(sheet, 1), (Pixels{kGreen, kRed, kRed}));
        EXPECT_EQ(framePixels(sheet, 2), (Pixels{kRed, kBlue, kRed}));
        EXPECT_EQ(framePixels(sheet, 3), (Pixels{kRed, kClear, kRed}));
    }
}

TEST_F(Animations, ApngBlendsOrReplaces) {
    const RectPx dot{{0, 0}, {1, 1}};
    const Rgba haze{0, 0, 255, 51};
    const Sheet sheet = open(apngOf({1, 1}, {{dot, kRed}, {dot, haze}, {dot, haze, 1, 0, false}}));
    EXPECT_EQ(framePixels(sheet, 1), (Pixels{{204, 0, 51, 255}}));
    EXPECT_EQ(framePixels(sheet, 2), Pixels{haze});
    EXPECT_EQ(durationsMs(sheet)[2], 10);
    EXPECT_THAT(refusal(apngOf({1, 1}, {{{{1, 0}, {1, 1}}, kRed}})), HasSubstr("frame 0"));
}

TEST_F(Animations, WebpKeepsItsTimingAndDisposal) {
    const Sheet sheet = open(webpOf({kRed, kGreen, kBlue}, {33, 10, 11}));
    EXPECT_THAT(durationsMs(sheet), ElementsAre(33, 100, 11));
    EXPECT_EQ(framePixels(sheet, 2), (Pixels{kRed, kClear, kClear, kClear, kBlue}));
}

TEST_F(Folders, PlayTheirImagesInNaturalOrder) {
    const Path tenth = scratch.write("smoke/puff10.PNG", pngOf(gradient({3, 2})));
    const Path second = scratch.write("smoke/puff2.png", pngOf(gradient({2, 2})));
    const Path notes = scratch.write("smoke/notes.txt", "text");
    scratch.write("smoke/._puff2.png", "resource fork");
    scratch.write("smoke/old/puff1.png", pngOf(gradient({2, 2})));
    for (const auto& paths :
         std::vector<std::vector<Path>>{{scratch.folder() / "smoke"}, {tenth, notes, second}}) {
        const Sheet sheet = must(loadSheet(paths));
        EXPECT_THAT(framesOf(sheet), ElementsAre("puff2.png", "puff10.PNG"));
        EXPECT_EQ(framePixels(sheet, 1), pixelsOf(gradient({3, 2})));
        EXPECT_THAT(sheet.notices, ElementsAre(HasSubstr("differ in size")));
    }
}

TEST_F(Folders, BuiltInFilesOpenLikeAnyOthers) {
    const Sheet folder = must(loadSheet({"builtin:/assets/samples"}));
    const Sheet first = must(loadSheet({folder.files.at(0)}));
    EXPECT_EQ(first.files.at(0), Path("builtin:/assets/samples") / folder.frames.at(0).name);
    EXPECT_EQ(first.pages.at(0)->sizePx(), folder.frames[0].sizePx);
}

TEST_F(Folders, AreRefusedWhenEmptyOrHalfWritten) {
    EXPECT_THAT(errorOf(loadSheet({scratch.folder()})), HasSubstr("no images"));
    scratch.write("1.png", pngOf(gradient({2, 2})));
    scratch.write("2.png", "");
    EXPECT_THAT(errorOf(loadSheet({scratch.folder()})), HasSubstr("2.png: the file is empty"));
}

}  // namespace
}  // namespace zoetrope
