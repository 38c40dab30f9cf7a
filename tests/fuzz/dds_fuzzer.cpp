// DDS textures: their headers, masks and blocks.
#include "formats/still_fixtures.h"
#include "fuzz/pictures.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    return sampleDdsFiles();
}

void fuzz(std::string_view input) {
    checkPictures(decodeDds(input));
}

}  // namespace zoetrope
