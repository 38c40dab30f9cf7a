// Aseprite's own files.
#include "fuzz/pictures.h"

namespace zoetrope {
namespace {

Bytes dwords(std::initializer_list<int> values) {
    Bytes bytes;
    for (const int value : values) bytes += littleEndian(value, 4);
    return bytes;
}

// Two keys, each with its frame, its bounds, a nine-patch's centre and a pivot.
Bytes sliceChunk() {
    constexpr int kSlice = 0x2022, kNinePatchAndPivot = 3;
    const Bytes body = dwords({2, kNinePatchAndPivot, 0}) + littleEndian(5, 2) + "pivot" +
                       dwords({0, 0, 0, 2, 1, 0, 0, 1, 1, 1, 1}) +
                       dwords({1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0});
    return littleEndian(body.size() + 6, 4) + littleEndian(kSlice, 2) + body;
}

}  // namespace

std::vector<std::string> seeds() {
    std::vector<Bytes> files = sampleAseprites();
    const Chunks sliced{aseLayer({}), aseCel({}, {2, 1}, bytesOf({kRed, kGreen})), sliceChunk()};
    files.push_back(aseFile({2, 1}, 32, {sliced, {aseLinkedCel({}, 0)}}));
    return files;
}

void fuzz(std::string_view input) {
    if (hasHugeCanvas(input, 8, 2, std::endian::little)) return;
    checkPictures(decodeAseprite(input));
}

}  // namespace zoetrope
