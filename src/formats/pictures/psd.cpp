// The pixels of a Photoshop document's composite, which is stored one channel after another.
#include <algorithm>

#include "core/bytes.h"
#include "formats/pictures/pictures.h"
#include "formats/pictures/psd_file.h"
#include "formats/pictures/unread_formats.h"

namespace zoetrope {
namespace {

constexpr const char* kDamaged = "the Photoshop document is damaged or cut short";
constexpr int kRaw = 0, kPackBits = 1, kZip = 2, kPredictedZip = 3;
constexpr size_t kMostBytesPerPackedByte = 64;

using Plane = std::vector<std::uint8_t>;  // The high byte of each sample of one channel.

// The stored rows of all channels.
struct Rows {
    bool packed = false;
    std::vector<std::string_view> bytes;
};

// Proves that the file can fill its planes, before they are allocated.
Result<Rows> findRows(const PsdFile& psd) {
    ByteReader in(psd.composite, std::endian::big);
    const int method = in.u16();
    if (method == kZip || method == kPredictedZip) {
        return fail(unreadFormat("a Photoshop document with ZIP compression", "export it as PNG"));
    }
    if (method != kRaw && method != kPackBits) return fail(kDamaged);
    Rows rows{.packed = method == kPackBits};
    const size_t count = size_t(psd.channels) * psd.sizePx.y;
    const size_t rowBytes = size_t(psd.sizePx.x) * psd.sampleBytes;
    const size_t lengthBytes = psd.isLarge ? 4 : 2;
    ByteReader lengths(in.take(rows.packed ? count * lengthBytes : 0), std::endian::big);
    while (rows.bytes.size() < count) {
        const std::string_view row = in.take(rows.packed ? lengths.number(lengthBytes) : rowBytes);
        if (row.size() * kMostBytesPerPackedByte < rowBytes) return fail(kDamaged);
        rows.bytes.push_back(row);
    }
    return rows;
}

// Whether there was enough for `rowBytes`.
bool unpackBits(std::string_view packed, size_t rowBytes, std::string& row) {
    constexpr int kNothing = 128;
    row.clear();
    ByteReader in(packed, std::endian::big);
    while (row.size() < rowBytes && !in.overran()) {
        const int code = in.u8();
        if (code < kNothing) row.append(in.take(code + 1));
        if (code > kNothing) row.append(257 - code, char(in.u8()));
    }
    return !in.overran();
}

Result<Plane> readPlane(const PsdFile& psd, const Rows& rows, int channel) {
    const size_t width = psd.sizePx.x, height = psd.sizePx.y;
    Plane plane(width * height);
    std::string unpacked;
    for (size_t y = 0; y < height; ++y) {
        std::string_view row = rows.bytes[channel * height + y];
        if (rows.packed) {
            if (!unpackBits(row, width * psd.sampleBytes, unpacked)) return fail(kDamaged);
            row = unpacked;
        }
        for (size_t x = 0; x < width; ++x) plane[y * width + x] = row[x * psd.sampleBytes];
    }
    return plane;
}

// Photoshop lays the composite over white, but some other writers do not. Over white, no value is
// darker than the white that shows through.
bool liesOverWhite(const std::vector<Plane>& colors, const Plane& alpha) {
    constexpr int kRounding = 4;
    return std::ranges::all_of(colors, [&](const Plane& plane) {
        return std::ranges::equal(plane, alpha,
                                  [](int value, int a) { return value + kRounding >= 255 - a; });
    });
}

void removeWhite(Plane& plane, const Plane& alpha) {
    for (size_t i = 0; i < plane.size(); ++i) {
        const int a = alpha[i];
        if (a == 0 || a == 255) continue;
        plane[i] = std::uint8_t((std::max(plane[i] - (255 - a), 0) * 255 + a / 2) / a);
    }
}

Rgba colorAt(const PsdFile& psd, const std::vector<Plane>& colors, size_t i) {
    const std::uint8_t first = colors[0][i];
    if (psd.color == PsdColor::Grey) return {first, first, first, 255};
    if (psd.color == PsdColor::Rgb) return {first, colors[1][i], colors[2][i], 255};
    if (psd.color == PsdColor::Indexed) {
        const auto entry = [&](int part) { return std::uint8_t(psd.palette[256 * part + first]); };
        return {entry(0), entry(1), entry(2), std::uint8_t(psd.clearIndex == first ? 0 : 255)};
    }
    return overBlack({first, colors[1][i], colors[2][i], colors[3][i]});
}

}  // namespace

Result<Pictures> decodePsd(std::string_view bytes) {
    TRY_ASSIGN(const PsdFile psd, readPsdFile(bytes));
    TRY_ASSIGN(const Rows rows, findRows(psd));
    std::vector<Plane> colors(psd.colorChannels);
    for (int channel = 0; channel < psd.colorChannels; ++channel) {
        TRY_ASSIGN(colors[channel], readPlane(psd, rows, channel));
    }
    Plane alpha;
    if (psd.alphaChannel) {
        TRY_ASSIGN(alpha, readPlane(psd, rows, *psd.alphaChannel));
        if (psd.color != PsdColor::Indexed && liesOverWhite(colors, alpha)) {
            for (Plane& plane : colors) removeWhite(plane, alpha);
        }
    }

    Image image(psd.sizePx);
    const std::span<Rgba> pixels = image.pixels();
    for (size_t i = 0; i < pixels.size(); ++i) pixels[i] = colorAt(psd, colors, i);
    for (size_t i = 0; i < alpha.size(); ++i) pixels[i].a = alpha[i];
    Pictures pictures = stillPicture(std::move(image));
    pictures.keepProfile(psd.profile);
    return pictures;
}

}  // namespace zoetrope
