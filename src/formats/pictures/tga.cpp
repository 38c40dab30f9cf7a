// TGA, with the parts of its image descriptor that stb_image passes over.
#include <algorithm>
#include <utility>

#include "core/bytes.h"
#include "formats/pictures/pictures.h"
#include "formats/pictures/stb.h"

namespace zoetrope {

Result<Pictures> decodeTga(std::string_view bytes) {
    constexpr int kAlphaBits = 0x0F, kRightToLeft = 0x10;
    TRY_ASSIGN(Image image, decodeStbImage(bytes));
    const int descriptor = ByteReader(bytes, std::endian::little, 17).u8();

    // Some writers store alpha without declaring it, so only a channel of zeros counts as padding.
    if (!(descriptor & kAlphaBits) && std::ranges::none_of(image.pixels(), &Rgba::a)) {
        for (Rgba& pixel : image.pixels()) pixel.a = 255;
    }
    if (descriptor & kRightToLeft) {
        for (int y = 0; y < image.sizePx().y; ++y) std::reverse(image.row(y), image.row(y + 1));
    }
    return stillPicture(std::move(image));
}

}  // namespace zoetrope
