// The pixels of a DDS texture's largest mip level. libsquish unpacks the blocks of BC1 to BC3.
#include <squish.h>

#include <algorithm>

#include "core/bytes.h"
#include "formats/pictures/dds_header.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace {

using Packing = DdsFormat::Packing;

// Block by block, since libsquish counts a whole image's bytes in an int.
void unpackBlocks(const DdsFile& dds, Image& image) {
    const int kind = dds.format.packing == Packing::Bc1   ? squish::kDxt1
                     : dds.format.packing == Packing::Bc2 ? squish::kDxt3
                                                          : squish::kDxt5;
    Image block({4, 4});
    const char* stored = dds.pixels.data();
    for (int y = 0; y < dds.sizePx.y; y += 4) {
        for (int x = 0; x < dds.sizePx.x; x += 4, stored += dds.format.unitBytes) {
            squish::Decompress(reinterpret_cast<squish::u8*>(block.row(0)), stored, kind);
            copyPixels(block, block.bounds(), image, {x, y});
        }
    }
}

std::uint8_t channelOf(std::uint32_t pixel, std::uint32_t mask, std::uint8_t absent) {
    if (mask == 0) return absent;
    return std::uint8_t((std::uint64_t{pixel & mask} * 255 + mask / 2) / mask);
}

void unpackMasks(const DdsFile& dds, Image& image) {
    const auto [red, green, blue, alpha] = dds.format.masks;
    ByteReader in(dds.pixels, std::endian::little);
    for (Rgba& pixel : image.pixels()) {
        const auto bits = std::uint32_t(in.number(dds.format.unitBytes));
        pixel = {channelOf(bits, red, 0), channelOf(bits, green, 0), channelOf(bits, blue, 0),
                 channelOf(bits, alpha, 255)};
    }
}

void divideByAlpha(Image& image) {
    for (Rgba& pixel : image.pixels()) {
        if (pixel.a == 0) continue;
        for (std::uint8_t* value : {&pixel.r, &pixel.g, &pixel.b})
            *value = std::uint8_t(std::min((*value * 255 + pixel.a / 2) / pixel.a, 255));
    }
}

}  // namespace

Result<Pictures> decodeDds(std::string_view bytes) {
    TRY_ASSIGN(const DdsFile dds, readDdsHeader(bytes));
    Image image(dds.sizePx);
    if (dds.format.packing == Packing::Masks) {
        unpackMasks(dds, image);
    } else {
        unpackBlocks(dds, image);
    }
    if (dds.format.alpha == DdsFormat::Alpha::Premultiplied) divideByAlpha(image);
    if (dds.format.alpha == DdsFormat::Alpha::Opaque) {
        for (Rgba& pixel : image.pixels()) pixel.a = 255;
    }
    return stillPicture(std::move(image));
}

}  // namespace zoetrope
