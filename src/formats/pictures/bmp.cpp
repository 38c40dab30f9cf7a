// BMP: its headers and run-length pixels. stb_image unpacks the other kinds.
#include "core/bytes.h"
#include "formats/pictures/pictures.h"
#include "formats/pictures/stb.h"

namespace zoetrope {
namespace {

constexpr const char* kCutShort = "the image is cut short";
constexpr size_t kFileHeaderBytes = 14;
constexpr size_t kInfoHeaderBytes = 40;  // Later versions add to it, starting with the masks.
constexpr size_t kV4HeaderBytes = 108;
constexpr size_t kV5HeaderBytes = 124;
constexpr std::uint32_t kRle8 = 1, kRle4 = 2, kBitFields = 3;

using Palette = std::array<Rgba, 256>;

// The fields after `infoBytes` mean something only from kInfoHeaderBytes up.
struct Header {
    size_t fileBytes, pixelsAt, infoBytes;
    std::int64_t width, height;  // The height is negative where the top row comes first.
    int depth;
    std::uint32_t compression, colorCount;
};

Header readHeader(std::string_view bytes) {
    ByteReader in(bytes, std::endian::little, 2);
    Header header{};
    header.fileBytes = in.u32();
    in.take(4);
    header.pixelsAt = in.u32();
    header.infoBytes = in.u32();
    header.width = std::int32_t(in.u32());
    header.height = std::int32_t(in.u32());
    in.take(2);
    header.depth = in.u16();
    header.compression = in.u32();
    in.take(12);
    header.colorCount = in.u32();
    return header;
}

Result<Palette> readPalette(std::string_view bytes, const Header& header) {
    const size_t paletteAt = kFileHeaderBytes + header.infoBytes;
    if (paletteAt > header.pixelsAt) return fail("the BMP's header is damaged");
    Palette palette;
    palette.fill({0, 0, 0, 255});
    ByteReader colors(bytes.substr(paletteAt, header.pixelsAt - paletteAt), std::endian::little);
    size_t count = std::min(colors.rest().size() / 4, palette.size());
    if (header.colorCount > 0) count = std::min<size_t>(count, header.colorCount);
    for (Rgba& color : std::span(palette).first(count)) {
        const std::uint32_t rgb = colors.u32();
        color = {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb), 255};
    }
    return palette;
}

// At 4 bits, a byte holds two pixels, which take turns in a run.
int indexIn(std::uint8_t byte, int pixel, int depth) {
    if (depth == 8) return byte;
    return pixel % 2 == 0 ? byte >> 4 : byte & 0x0F;
}

// BI_RLE4 and BI_RLE8. As in browsers, pixels that the runs skip are clear, and those past an edge
// are dropped.
Result<Image> decodeRuns(std::string_view bytes, const Header& header) {
    // What follows a count of 0. Any higher value is a number of pixels that are stored one by one.
    constexpr int kEndOfRow = 0, kEndOfImage = 1, kMove = 2;
    TRY(checkImageSize(header.width, std::abs(header.height)));
    TRY_ASSIGN(const Palette palette, readPalette(bytes, header));
    const glm::ivec2 sizePx(header.width, std::abs(header.height));
    Image image(sizePx);
    std::int64_t x = 0, y = 0;
    const auto put = [&](int index) {
        if (x < sizePx.x && y < sizePx.y)
            image.at(int(x), int(header.height < 0 ? y : sizePx.y - 1 - y)) = palette[index];
        ++x;
    };
    ByteReader in(bytes, std::endian::little, header.pixelsAt);
    while (true) {
        const int count = in.u8();
        const std::uint8_t value = in.u8();
        if (in.overran()) break;
        if (count > 0) {
            for (int i = 0; i < count; ++i) put(indexIn(value, i, header.depth));
        } else if (value == kEndOfImage) {
            return image;
        } else if (value == kEndOfRow) {
            x = 0;
            ++y;
        } else if (value == kMove) {
            x += in.u8();
            y += in.u8();
        } else {
            const std::string_view stored = in.take((value * header.depth + 15) / 16 * 2);
            if (in.overran()) break;
            for (int i = 0; i < value; ++i)
                put(indexIn(stored[i * header.depth / 8], i, header.depth));
        }
    }
    const bool filled = y >= sizePx.y || (y == sizePx.y - 1 && x >= sizePx.x);
    // Some writers stop after the last row.
    if (filled && header.fileBytes <= bytes.size()) return image;
    return fail(kCutShort);
}

// stb_image misreads the colour masks of the 52- and 56-byte headers, and refuses anything between
// a header and true-colour pixels, so it is given such files under a plain V4 header.
Result<Image> decodeTrueColor(std::string_view bytes, const Header& header) {
    size_t maskBytes = 0;
    if (header.compression == kBitFields)
        maskBytes = header.infoBytes >= kInfoHeaderBytes + 16 ? 16 : 12;
    std::string plain(bytes.substr(0, kFileHeaderBytes + kInfoHeaderBytes + maskBytes));
    plain.resize(kFileHeaderBytes + kV4HeaderBytes);
    plain.replace(10, 8, {char(plain.size()), 0, 0, 0, char(kV4HeaderBytes), 0, 0, 0});
    return decodeStbImage(plain.append(bytes.substr(header.pixelsAt)));
}

Result<Image> decodePixels(std::string_view bytes, const Header& header) {
    if (header.infoBytes < kInfoHeaderBytes) return decodeStbImage(bytes);
    if (header.pixelsAt > bytes.size()) return fail(kCutShort);
    if ((header.compression == kRle8 && header.depth == 8) ||
        (header.compression == kRle4 && header.depth == 4)) {
        return decodeRuns(bytes, header);
    }
    return header.depth < 16 ? decodeStbImage(bytes) : decodeTrueColor(bytes, header);
}

Result<std::string_view> findProfile(std::string_view bytes, const Header& header) {
    if (header.infoBytes < kV5HeaderBytes) return {};
    ByteReader info(bytes, std::endian::little, kFileHeaderBytes + 56);
    if (info.take(4) != "DEBM") return {};  // PROFILE_EMBEDDED, low byte first.
    info.take(52);
    ByteReader file(bytes, std::endian::little, kFileHeaderBytes + info.u32());
    const std::string_view profile = file.take(info.u32());
    if (file.overran()) return fail(kCutShort);
    return profile;
}

}  // namespace

Result<Pictures> decodeBmp(std::string_view bytes) {
    const Header header = readHeader(bytes);
    TRY_ASSIGN(const std::string_view profile, findProfile(bytes, header));
    TRY_ASSIGN(Pictures pictures, decodePixels(bytes, header).map(stillPicture));
    pictures.keepProfile(profile);
    return pictures;
}

}  // namespace zoetrope
