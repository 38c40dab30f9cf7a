#include "formats/pictures/dds_header.h"

#include <algorithm>

#include "core/bytes.h"
#include "formats/pictures/unread_formats.h"

namespace zoetrope {
namespace {

using Packing = DdsFormat::Packing;
using Alpha = DdsFormat::Alpha;

constexpr const char* kCutShort = "the DDS texture is cut short";
constexpr DdsFormat kBc1{Packing::Bc1, 8}, kBc2{Packing::Bc2, 16}, kBc3{Packing::Bc3, 16};

constexpr DdsFormat masked(int bytes, std::array<std::uint32_t, 4> masks) {
    return {Packing::Masks, bytes, masks};
}

// Runs of DXGI_FORMAT values that differ only in being typeless, linear or sRGB.
struct DxgiRun {
    std::uint32_t first, last;
    DdsFormat format;
};
constexpr std::array kDxgiFormats{
    DxgiRun{23, 24, masked(4, {0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000})},
    DxgiRun{27, 29, masked(4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000})},
    DxgiRun{48, 49, masked(2, {0xFF, 0xFF00, 0, 0})},
    DxgiRun{60, 61, masked(1, {0xFF, 0xFF, 0xFF, 0})},  // Red alone is how grey is stored.
    DxgiRun{65, 65, masked(1, {0, 0, 0, 0xFF})},
    DxgiRun{70, 72, kBc1},
    DxgiRun{73, 75, kBc2},
    DxgiRun{76, 78, kBc3},
    DxgiRun{85, 85, masked(2, {0xF800, 0x7E0, 0x1F, 0})},
    DxgiRun{86, 86, masked(2, {0x7C00, 0x3E0, 0x1F, 0x8000})},
    DxgiRun{87, 87, masked(4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000})},
    DxgiRun{88, 88, masked(4, {0xFF0000, 0xFF00, 0xFF, 0})},
    DxgiRun{90, 91, masked(4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000})},
    DxgiRun{92, 93, masked(4, {0xFF0000, 0xFF00, 0xFF, 0})},
    DxgiRun{115, 115, masked(2, {0xF00, 0xF0, 0xF, 0xF000})},
};

tl::unexpected<Error> unreadPixels(std::string_view kind) {
    return fail(unreadFormat(fmt::format("a DDS texture of {} pixels", kind),
                             "save it as BC1, BC2, BC3 or PNG"));
}

tl::unexpected<Error> unreadShape(std::string_view shape) {
    return fail(unreadFormat(fmt::format("a DDS {}", shape), "save its images one by one"));
}

Result<DdsFormat> dxgiFormat(std::uint32_t number) {
    for (const DxgiRun& run : kDxgiFormats) {
        if (number >= run.first && number <= run.last) return run.format;
    }
    if (number >= 79 && number <= 81) return unreadPixels("BC4");
    if (number >= 82 && number <= 84) return unreadPixels("BC5");
    if (number >= 94 && number <= 96) return unreadPixels("BC6H");
    if (number >= 97 && number <= 99) return unreadPixels("BC7");
    for (const std::uint32_t floats : {2, 6, 10, 16, 26, 34, 41, 54, 67}) {
        if (number == floats) return unreadPixels("floating-point");
    }
    return unreadPixels(fmt::format("DXGI format {}", number));
}

Result<DdsFormat> readDx10Header(ByteReader& in) {
    constexpr std::uint32_t kThreeDimensions = 4, kCube = 4, kAlphaModeBits = 7;
    constexpr std::uint32_t kPremultiplied = 2, kOpaque = 3;
    const std::uint32_t number = in.u32();
    const std::uint32_t dimension = in.u32();
    const std::uint32_t flags = in.u32();
    const std::uint32_t arraySize = in.u32();
    const std::uint32_t alphaMode = in.u32() & kAlphaModeBits;
    if (in.overran()) return fail(kCutShort);
    if (flags & kCube) return unreadShape("cube map");
    if (dimension == kThreeDimensions) return unreadShape("volume texture");
    if (arraySize > 1) return unreadShape("texture array");
    TRY_ASSIGN(DdsFormat format, dxgiFormat(number));
    if (alphaMode == kPremultiplied) format.alpha = Alpha::Premultiplied;
    if (alphaMode == kOpaque) format.alpha = Alpha::Opaque;
    return format;
}

Result<DdsFormat> codedFormat(std::string_view code) {
    if (code == "DXT1") return kBc1;
    if (code >= "DXT2" && code <= "DXT5") {
        DdsFormat format = code <= "DXT3" ? kBc2 : kBc3;
        if (code == "DXT2" || code == "DXT4") format.alpha = Alpha::Premultiplied;
        return format;
    }
    if (code == "ATI1" || code.starts_with("BC4")) return unreadPixels("BC4");
    if (code == "ATI2" || code.starts_with("BC5")) return unreadPixels("BC5");
    if (std::ranges::all_of(code, [](char c) { return c >= ' ' && c <= '~'; }))
        return unreadPixels(code);
    // Direct3D 9 wrote the number of a format that had no letters.
    const std::uint32_t number = ByteReader(code, std::endian::little).u32();
    if (number >= 111 && number <= 116) return unreadPixels("floating-point");
    return unreadPixels(fmt::format("Direct3D format {}", number));
}

// `rest` is the file after its first header, where a second may follow.
Result<DdsFormat> readPixelFormat(ByteReader in, ByteReader& rest) {
    constexpr std::uint32_t kHasAlpha = 0x1, kOnlyAlpha = 0x2, kCoded = 0x4, kIndexed = 0x20;
    constexpr std::uint32_t kRgb = 0x40, kGrey = 0x20000;
    in.take(4);
    const std::uint32_t flags = in.u32();
    const std::string_view code = in.take(4);
    if (flags & kCoded) return code == "DX10" ? readDx10Header(rest) : codedFormat(code);
    if (flags & kIndexed) return unreadPixels("indexed");
    if (!(flags & (kRgb | kGrey | kOnlyAlpha))) return unreadPixels("YUV or signed");
    const std::uint32_t bits = in.u32();
    if (bits == 0 || bits > 32 || bits % 8 != 0) return fail("the DDS texture's header is damaged");
    std::array masks{in.u32(), in.u32(), in.u32(), in.u32()};
    if (flags & kGrey) masks[1] = masks[2] = masks[0];
    if (!(flags & (kHasAlpha | kOnlyAlpha))) masks[3] = 0;
    return masked(int(bits / 8), masks);
}

// The header's own figure for this is often wrong, and Microsoft advises against using it.
std::uint64_t levelBytes(const DdsFormat& format, glm::ivec2 sizePx) {
    const glm::ivec2 units = format.packing == Packing::Masks ? sizePx : (sizePx + 3) / 4;
    return std::uint64_t(units.x) * units.y * format.unitBytes;
}

}  // namespace

Result<DdsFile> readDdsHeader(std::string_view bytes) {
    constexpr std::uint32_t kCountsLevels = 0x20000, kCubeMap = 0x200, kVolume = 0x200000;
    ByteReader in(bytes, std::endian::little, 8);
    const std::uint32_t flags = in.u32();
    const std::uint32_t height = in.u32();
    const std::uint32_t width = in.u32();
    in.take(8);
    const std::uint32_t levels = in.u32();
    in.take(44);
    const ByteReader pixelFormat(in.take(32), std::endian::little);
    in.take(4);
    const std::uint32_t shape = in.u32();
    in.take(12);
    if (in.overran()) return fail(kCutShort);
    if (shape & kCubeMap) return unreadShape("cube map");
    if (shape & kVolume) return unreadShape("volume texture");
    TRY(checkImageSize(width, height));

    DdsFile dds{.sizePx = {width, height}};
    TRY_ASSIGN(dds.format, readPixelFormat(pixelFormat, in));
    dds.pixels = in.take(levelBytes(dds.format, dds.sizePx));
    glm::ivec2 levelPx = dds.sizePx;
    for (std::uint32_t level = 1; level < levels && levelPx != glm::ivec2(1); ++level) {
        levelPx = {std::max(levelPx.x / 2, 1), std::max(levelPx.y / 2, 1)};
        if (flags & kCountsLevels) in.take(levelBytes(dds.format, levelPx));
    }
    if (in.overran()) return fail(kCutShort);
    return dds;
}

}  // namespace zoetrope
