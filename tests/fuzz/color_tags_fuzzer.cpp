// ICC profiles and PNG's colour chunks, as far as they are read to tell whether they mean sRGB.
#include "core/color_tags.h"
#include "formats/pictures/pictures.h"
#include "formats/still_fixtures.h"
#include "fuzz/fuzzer.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    using namespace std::string_literals;
    const auto profile = [](const Bytes& colorTag, const Bytes& curveTag, const Bytes& curve) {
        const Bytes red = "XYZ \0\0\0\0\0\0\x6F\xA2\0\0\x38\xF5\0\0\x03\x90"s;
        return blankProfile(128) + bigEndian(2, 4) + colorTag + bigEndian(156, 4) +
               bigEndian(20, 4) + curveTag + bigEndian(176, 4) + bigEndian(curve.size(), 4) + red +
               curve;
    };
    return {profile("rXYZ", "rTRC", "curv" + bigEndian(1, 8) + "\2\x33"),
            profile("rXYZ", "rTRC", "para\0\0\0\0\0\3\0\0"s + Bytes(20, 1)),
            profile("wtpt", "desc", "desc" + bigEndian(5, 8) + "sRGB"),
            "name\0\0"s + zlibOf(blankProfile(140))};
}

void fuzz(std::string_view input) {
    (void)ColorTags{std::string(input)}.meansSrgb();
    for (const char* type : {"iCCP", "cICP", "gAMA", "cHRM"}) {
        constexpr size_t kHeaderBytes = 33;
        Bytes png = pngOf(Image({1, 1}));
        png.insert(kHeaderBytes, pngChunk(type, Bytes(input)));
        const auto read = decodePng(png);
        require(!read || read->colorTags.meansSrgb() || read->colorTags != ColorTags());
    }
}

}  // namespace zoetrope
