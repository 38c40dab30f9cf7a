// Aseprite's own files.
#include "fuzz/pictures.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    return sampleAseprites();
}

void fuzz(std::string_view input) {
    if (hasHugeCanvas(input, 8, 2, std::endian::little)) return;
    checkPictures(decodeAseprite(input));
}

}  // namespace zoetrope
