// The chunks of PNG and APNG files, as in the third edition of the PNG specification.
#include <libdeflate.h>

#include <algorithm>
#include <climits>
#include <cstring>

#include "core/bytes.h"
#include "core/inflate.h"
#include "formats/pictures/patches.h"
#include "formats/pictures/png_pixels.h"

namespace zoetrope {
namespace {

// A zlib stream, gathered inside the file's own bytes by closing the gaps between its chunks.
struct Stream {
    char* start = nullptr;
    size_t size = 0;

    void append(std::string_view part) {
        if (part.empty()) return;
        if (!start) start = const_cast<char*>(part.data());
        std::memmove(start + size, part.data(), part.size());
        size += part.size();
    }
    [[nodiscard]] std::string_view bytes() const { return {start, size}; }
};

struct ApngFrame {
    RectPx rectPx;
    Patch patch;
    Stream stream;
};

struct PngFile {
    glm::ivec2 sizePx{0};
    PngFormat format;
    bool hasPalette = false;
    bool animated = false;
    int plays = 0;
    std::uint32_t nextSequenceNumber = 0;
    Stream image;  // Stays empty where IDAT is the animation's first frame.
    std::vector<ApngFrame> frames;
    bool pixelsBegun = false;
    std::vector<std::string> tagTypes;  // Those met so far.
    ColorTags colorTags;
};

bool isAllowed(int color, int depth) {
    if (depth > 16 || !std::has_single_bit(unsigned(depth))) return false;
    if (color == int(PngColor::Indexed)) return depth <= 8;
    return color == int(PngColor::Grey) || (color % 2 == 0 && color <= 6 && depth >= 8);
}

Result<void> readHeader(ByteReader& body, PngFile& png) {
    const std::uint32_t width = body.u32();
    const std::uint32_t height = body.u32();
    TRY(checkImageSize(width, height));
    const int depth = body.u8();
    const int color = body.u8();
    const int methods = body.u16();
    const int interlace = body.u8();
    if (!isAllowed(color, depth) || methods != 0 || interlace > 1) {
        return fail("the PNG's header is damaged");
    }
    png.sizePx = {width, height};
    png.format = {.color = PngColor(color), .depth = depth, .interlaced = interlace == 1};
    png.format.palette.fill({0, 0, 0, 255});
    return {};
}

void readPalette(ByteReader& body, PngFile& png) {
    png.hasPalette = true;
    for (Rgba& color : png.format.palette) {
        if (body.rest().size() >= 3) color = {body.u8(), body.u8(), body.u8(), color.a};
    }
}

void readTransparency(ByteReader& body, PngFormat& format) {
    const auto sample = [&] { return body.u16() & ((1 << format.depth) - 1); };
    if (format.color == PngColor::Indexed) {
        for (Rgba& color : format.palette) color.a = body.rest().empty() ? 255 : body.u8();
    } else if (format.color == PngColor::Grey) {
        const int grey = sample();
        format.clearColor = {grey, grey, grey};
    } else if (format.color == PngColor::Rgb) {
        format.clearColor = {sample(), sample(), sample()};
    }
}

// It counts only before IDAT. Its number of frames is not needed: IEND proves a file whole.
void readAnimationControl(std::string_view bytes, PngFile& png) {
    if (png.pixelsBegun) return;
    ByteReader body(bytes, std::endian::big, 4);
    png.animated = true;
    png.plays = int(std::min<std::uint32_t>(body.u32(), INT_MAX));
}

// 0 for any other chunk.
size_t fixedBodyBytes(std::string_view type) {
    if (type == "cICP" || type == "gAMA") return 4;
    if (type == "cHRM") return 32;
    return type == "sRGB" ? 1 : 0;
}

// A name, a zero, the compression method and a zlib stream, which does not state its size.
std::string unpackProfile(std::string_view body) {
    const size_t nameEnd = body.find('\0');
    if (nameEnd == std::string_view::npos || nameEnd + 2 > body.size()) return {};
    for (const size_t room : {size_t{1} << 14, kMaxProfileBytes}) {
        std::vector<std::uint8_t> profile(room);
        if (const size_t size = inflate(body.substr(nameEnd + 2), profile))
            return {reinterpret_cast<const char*>(profile.data()), size};
    }
    return {};
}

bool isColorTagChunk(std::string_view type) {
    return type == "iCCP" || fixedBodyBytes(type) > 0;
}

// Viewers heed only the first of each type, and only before the pixels. As in libpng, a malformed
// one is passed over.
void readColorTag(std::string_view type, std::string_view body, PngFile& png) {
    if (png.pixelsBegun || std::ranges::count(png.tagTypes, type) > 0) return;
    png.tagTypes.emplace_back(type);
    if (type == "iCCP") {
        png.colorTags.setProfile(unpackProfile(body));
    } else if (body.size() == fixedBodyBytes(type)) {
        png.colorTags.pngChunks.emplace_back(type, body);
    }
}

// An editor that knows nothing of APNG is free to reorder its chunks.
Result<void> readSequenceNumber(ByteReader& body, PngFile& png) {
    if (body.u32() == png.nextSequenceNumber++) return {};
    return fail("the APNG's frames are out of order, or some are missing");
}

Result<void> readFrameControl(ByteReader& body, PngFile& png) {
    TRY(readSequenceNumber(body, png));
    const glm::vec<2, std::int64_t> size{body.u32(), body.u32()};
    const glm::vec<2, std::int64_t> origin{body.u32(), body.u32()};
    const Nanos numerator = body.u16();
    const Nanos denominator = body.u16();
    const int disposal = body.u8();
    const int blend = body.u8();
    const auto end = origin + size;
    if (size.x == 0 || size.y == 0 || end.x > png.sizePx.x || end.y > png.sizePx.y ||
        disposal > 2 || blend > 1) {
        return fail("frame {} of the APNG is damaged", png.frames.size());
    }
    // APNG holds exact fractions, so rates over 100 a second are meant; only "no delay" is not.
    const Nanos delay = numerator * kSecond / (denominator == 0 ? 100 : denominator);
    png.frames.push_back(
        {{origin, size}, {blend == 1, Disposal(disposal), delay > 0 ? delay : browserDelay(0)}});
    return checkImageSize(png.sizePx.x, png.sizePx.y, std::ssize(png.frames));
}

bool isCritical(std::string_view type) {
    return (type[0] & 0x20) == 0;
}

Result<void> readChunk(std::string_view type, ByteReader body, PngFile& png) {
    if (type == "CgBI") return fail("this PNG was rewritten by Xcode for iOS; open the original");
    if ((type == "IHDR") != (png.sizePx.x == 0)) return fail("the PNG's header is damaged");
    if (type == "IHDR") {
        TRY(readHeader(body, png));
    } else if (type == "PLTE") {
        readPalette(body, png);
    } else if (type == "tRNS") {
        readTransparency(body, png.format);
    } else if (type == "IDAT") {
        png.pixelsBegun = true;
        (png.frames.empty() ? png.image : png.frames.back().stream).append(body.rest());
    } else if (type == "acTL") {
        readAnimationControl(body.rest(), png);
    } else if (type == "fcTL" && png.animated) {
        TRY(readFrameControl(body, png));
    } else if (type == "fdAT" && !png.frames.empty()) {
        TRY(readSequenceNumber(body, png));
        png.frames.back().stream.append(body.rest());
    } else if (isColorTagChunk(type)) {
        readColorTag(type, body.rest(), png);
    } else if (isCritical(type) && type != "IEND") {
        return fail("the PNG needs an unknown extension of the format; save it as a plain PNG");
    }
    if (body.overran()) return fail("the PNG's {} chunk is damaged", type);
    return {};
}

// As in libpng, damage to a chunk that holds no pixels, such as a comment, is let pass.
bool needsChecksum(std::string_view type) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    return type.empty();
#else
    return isCritical(type) || type == "tRNS" || type == "fcTL" || type == "fdAT" ||
           isColorTagChunk(type);
#endif
}

Result<PngFile> readChunks(std::string& bytes) {
    ByteReader file(bytes, std::endian::big);
    if (file.take(8) != "\x89PNG\r\n\x1A\n") return fail("the PNG is damaged or cut short");
    PngFile png;
    while (true) {
        const std::string_view chunk = file.take(std::uint64_t{file.u32()} + 4);
        const std::uint32_t checksum = file.u32();
        if (file.overran()) return fail("the PNG is cut short");
        const std::string_view type = chunk.substr(0, 4);
        if (needsChecksum(type) && checksum != libdeflate_crc32(0, chunk.data(), chunk.size())) {
            if (isColorTagChunk(type)) continue;
            return fail("the PNG is damaged: a checksum is wrong");
        }
        TRY(readChunk(type, {chunk.substr(4), std::endian::big}, png));
        if (type == "IEND") return png;
    }
}

Result<Pictures> decodeFrames(const PngFile& png) {
    if (png.format.color == PngColor::Indexed && !png.hasPalette) {
        return fail("the PNG has lost its palette");
    }
    if (png.frames.empty()) {
        return decodePngPixels(png.image.bytes(), png.format, png.sizePx).map(stillPicture);
    }
    if (png.image.size == 0 && png.frames[0].rectPx.size != png.sizePx) {
        return fail("frame 0 of the APNG is damaged");
    }
    PatchedAnimation animation(png.sizePx);
    for (const ApngFrame& frame : png.frames) {
        TRY_ASSIGN(const Image image,
                   decodePngPixels(frame.stream.bytes(), png.format, frame.rectPx.size));
        animation.add(image, frame.rectPx.origin, frame.patch);
    }
    return animation.finish(png.plays);
}

}  // namespace

Result<Pictures> decodePng(std::string bytes) {
    TRY_ASSIGN(PngFile png, readChunks(bytes));
    TRY_ASSIGN(Pictures pictures, decodeFrames(png));
    pictures.colorTags = std::move(png.colorTags);
    return pictures;
}

}  // namespace zoetrope
