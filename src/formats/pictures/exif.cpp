#include "formats/pictures/exif.h"

#include "core/bytes.h"

namespace zoetrope {
namespace {

constexpr int kUpright = 1;

// From the first directory; the second is the thumbnail's.
int readOrientation(std::string_view tiff) {
    constexpr int kOrientationTag = 0x0112;
    const std::endian order = tiff.starts_with("II") ? std::endian::little : std::endian::big;
    ByteReader header(tiff, order, 4);
    ByteReader directory(tiff, order, header.u32());
    for (int count = directory.u16(); count > 0; --count) {
        ByteReader entry(directory.take(12), order);
        if (entry.u16() != kOrientationTag) continue;
        entry.take(6);
        return entry.u16();
    }
    return kUpright;
}

}  // namespace

// Orientations 1 to 4 start at each corner in turn, clockwise from the top left. So do 5 to 8,
// whose rows run up or down.
Image turnUpright(Image stored, std::string_view exif) {
    const int orientation = readOrientation(exif);
    if (orientation <= kUpright || orientation > 8) return stored;
    const bool sideways = orientation > 4;
    const int corner = (orientation - 1) % 4;
    const bool fromRight = corner == 1 || corner == 2;
    const bool fromBottom = corner >= 2;
    const glm::ivec2 storedPx = stored.sizePx();
    Image image(sideways ? glm::ivec2(storedPx.y, storedPx.x) : storedPx);
    const glm::ivec2 last = image.sizePx() - 1;
    for (int row = 0; row < storedPx.y; ++row) {
        for (int column = 0; column < storedPx.x; ++column) {
            const int x = sideways ? row : column;
            const int y = sideways ? column : row;
            image.at(fromRight ? last.x - x : x, fromBottom ? last.y - y : y) =
                stored.at(column, row);
        }
    }
    return image;
}

}  // namespace zoetrope
