// PNG and APNG. The fuzzing build skips the chunks' checksums.
#include "fuzz/pictures.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    return samplePngs();
}

void fuzz(std::string_view input) {
    if (hasHugeCanvas(input, 16, 4, std::endian::big)) return;
    checkPictures(decodePng(std::string(input)));
}

}  // namespace zoetrope
