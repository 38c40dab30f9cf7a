// BMP: its headers, and the choice of who unpacks the pixels.
#include "core/bytes.h"
#include "formats/pictures/bmp_runs.h"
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

Result<Image> decodeRuns(std::string_view bytes, const Header& header) {
    TRY(checkImageSize(header.width, std::abs(header.height)));
    const size_t paletteAt = kFileHeaderBytes + header.infoBytes;
    if (paletteAt > header.pixelsAt) return fail("the BMP's header is damaged");
    BmpRuns runs{.bytes = bytes.substr(header.pixelsAt),
                 .sizePx = {header.width, std::abs(header.height)},
                 .depth = header.depth,
                 .topDown = header.height < 0,
                 .mayLackEndMark = header.fileBytes <= bytes.size()};
    runs.palette.fill({0, 0, 0, 255});
    ByteReader colors(bytes.substr(paletteAt, header.pixelsAt - paletteAt), std::endian::little);
    size_t count = std::min(colors.rest().size() / 4, runs.palette.size());
    if (header.colorCount > 0) count = std::min<size_t>(count, header.colorCount);
    for (Rgba& color : std::span(runs.palette).first(count)) {
        const std::uint32_t rgb = colors.u32();
        color = {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb), 255};
    }
    return unpackBmpRuns(runs);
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
