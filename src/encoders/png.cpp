#include "encoders/png.h"

#include <libdeflate.h>

#include <algorithm>
#include <new>
#include <vector>

#include "core/bytes.h"

namespace zoetrope {
namespace {

using Bytes = std::vector<std::uint8_t>;

enum class Filter : std::uint8_t { None = 0, Paeth = 4 };

constexpr int kTrialLevel = 1;
constexpr int kFinalLevel = 5;

// PNG specification 9.4. Sixteen-bit arithmetic without branches lets the compiler vectorise it.
std::uint8_t paeth(std::int16_t left, std::int16_t above, std::int16_t corner) {
    const auto magnitude = [](std::int16_t v) { return std::max(v, std::int16_t(-v)); };
    const std::int16_t toLeft = magnitude(std::int16_t(above - corner));
    const std::int16_t toAbove = magnitude(std::int16_t(left - corner));
    const std::int16_t toCorner = magnitude(std::int16_t(left + above - 2 * corner));
    const std::int16_t other = toAbove <= toCorner ? above : corner;
    return std::uint8_t(toLeft <= std::min(toAbove, toCorner) ? left : other);
}

void appendFiltered(const Image& image, const RectPx& rect, Filter filter, Bytes& out) {
    const size_t stride = size_t(rect.size.x) * sizeof(Rgba);
    const Bytes zeros(stride);
    const std::uint8_t* above = zeros.data();
    for (int y = rect.origin.y; y < rect.end().y; ++y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(&image.at(rect.origin.x, y));
        out.push_back(std::uint8_t(filter));
        out.insert(out.end(), row, row + stride);
        if (filter == Filter::None) continue;
        std::uint8_t* __restrict filtered = out.data() + out.size() - stride;
        for (size_t i = 0; i < 4; ++i) filtered[i] -= above[i];
        for (size_t i = 4; i < stride; ++i) {
            filtered[i] = row[i] - paeth(row[i - 4], above[i], above[i - 4]);
        }
        above = row;
    }
}

std::string deflate(const Bytes& bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    std::string out(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    out.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.data(),
                                        out.size()));
    return out;
}

// Pixel art packs best unfiltered, and soft art filtered. A few bands of rows tell which this is.
Filter bestFilter(const Image& image, const RectPx& rect) {
    constexpr int kBandRows = 12;
    const int step = std::max(rect.size.y / 5, 8 * kBandRows);
    const auto trialSize = [&](Filter filter) {
        Bytes bytes;
        for (int y = std::min(rect.size.y, step) / 2; y < rect.size.y; y += step) {
            const RectPx band{rect.origin + glm::ivec2(0, y), {rect.size.x, kBandRows}};
            appendFiltered(image, intersect(band, rect), filter, bytes);
        }
        return deflate(bytes, kTrialLevel).size();
    };
    return trialSize(Filter::Paeth) < trialSize(Filter::None) ? Filter::Paeth : Filter::None;
}

std::string colorChunks(const ColorTags& tags) {
    constexpr std::string_view kNameAndMethod("ICC profile\0\0", 13);
    const std::string& profile = tags.iccProfile;
    std::string chunks;
    if (!profile.empty()) {
        const std::string packed = deflate({profile.begin(), profile.end()}, kFinalLevel);
        chunks = pngChunk("iCCP", std::string(kNameAndMethod) + packed);
    }
    for (const auto& [type, body] : tags.pngChunks) {
        // A PNG may not hold both, and the profile overrules.
        if (type != "sRGB" || profile.empty()) chunks += pngChunk(type, body);
    }
    return chunks;
}

}  // namespace

std::string pngChunk(std::string_view type, std::string_view data) {
    std::string chunk = bigEndian(data.size(), 4).append(type).append(data);
    chunk += bigEndian(libdeflate_crc32(0, chunk.data() + 4, chunk.size() - 4), 4);
    return chunk;
}

std::string pngHeader(glm::ivec2 sizePx, const ColorTags& colorTags) {
    constexpr std::string_view kEightBitRgba("\x08\x06\0\0\0", 5);
    const std::string size = bigEndian(sizePx.x, 4) + bigEndian(sizePx.y, 4);
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", size + std::string(kEightBitRgba)) +
           colorChunks(colorTags);
}

std::string pngPixelData(const Image& image, const RectPx& rect) {
    Bytes bytes;
    bytes.reserve((size_t(rect.size.x) * sizeof(Rgba) + 1) * rect.size.y);
    appendFiltered(image, rect, bestFilter(image, rect), bytes);
    return deflate(bytes, kFinalLevel);
}

std::string encodePng(const Image& image, const ColorTags& colorTags) {
    constexpr size_t kChunkBytes = size_t{1} << 30;  // A chunk holds under 2 GiB.
    const std::string data = pngPixelData(image, image.bounds());
    std::string file = pngHeader(image.sizePx(), colorTags);
    for (size_t start = 0; start < data.size(); start += kChunkBytes) {
        file += pngChunk("IDAT", std::string_view(data).substr(start, kChunkBytes));
    }
    file += pngChunk("IEND", {});
    return file;
}

}  // namespace zoetrope
