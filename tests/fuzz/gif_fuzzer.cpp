// GIF.
#include "fuzz/pictures.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    return {sampleGif()};
}

void fuzz(std::string_view input) {
    if (hasHugeCanvas(input, 6, 2, std::endian::little)) return;
    checkPictures(decodeGif(input));
}

}  // namespace zoetrope
