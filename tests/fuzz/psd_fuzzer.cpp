// Photoshop documents: their sections, and the composite.
#include "formats/still_fixtures.h"
#include "fuzz/pictures.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    return samplePsdFiles();
}

void fuzz(std::string_view input) {
    checkPictures(decodePsd(input));
}

}  // namespace zoetrope
