// What we read ourselves of JPEG, BMP and TGA, the libraries behind them, and other signatures.
#include "formats/pictures/unread_formats.h"
#include "formats/still_fixtures.h"
#include "fuzz/pictures.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    using namespace std::string_literals;
    const Image image = gradient({9, 5});
    const Bytes tiff = "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0"s;
    const Bytes exif = "\xFF\xE1" + bigEndian(8 + tiff.size(), 2) + "Exif\0\0"s + tiff;
    return {writtenByStb("jpeg", image).insert(20, exif),
            writtenByStb("bmp", image),
            writtenByStb("tga", image),
            writtenByStb("rle", image),
            sampleRunLengthBmps()[0],
            sampleRunLengthBmps()[1]};
}

void fuzz(std::string_view input) {
    (void)explainUnreadFormat(input);
    // Only a run-length BMP can be huge in a few bytes. Its height may be negative, so is let be.
    const bool hasRuns =
        input.starts_with("BM") && input.size() > 30 && (input[30] == 1 || input[30] == 2);
    if (hasRuns && ByteReader(input.substr(18), std::endian::little).u32() > 64) return;
    checkPictures(input.starts_with("\xFF\xD8") ? decodeJpeg(input)
                  : input.starts_with("BM")     ? decodeBmp(input)
                                                : decodeTga(input));
}

}  // namespace zoetrope
