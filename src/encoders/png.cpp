#include "encoders/png.h"

#include "encoders/png_chunks.h"

namespace zoetrope {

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
