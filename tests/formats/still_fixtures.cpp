#include "formats/still_fixtures.h"

namespace zoetrope {
namespace {

using namespace std::string_literals;

Bytes words(std::initializer_list<std::uint64_t> values) {
    Bytes bytes;
    for (const std::uint64_t value : values) bytes += littleEndian(value, 4);
    return bytes;
}

Bytes section(const Bytes& body, int lengthBytes = 4) {
    return bigEndian(body.size(), lengthBytes) + body;
}

}  // namespace

Bytes runLengthBmp(glm::ivec2 sizePx, int depth, const Bytes& runs, const Bytes& profile) {
    const size_t infoBytes = profile.empty() ? 40 : 124;
    const Bytes palette = words({0xFF0000, 0xFF00, 0xFF});
    const size_t pixelsAt = 14 + infoBytes + palette.size();
    Bytes info = words({infoBytes, std::uint32_t(sizePx.x), std::uint32_t(sizePx.y)}) +
                 littleEndian(1, 2) + littleEndian(depth, 2) +
                 words({depth == 8 ? 1U : 2U, runs.size(), 0, 0, 3, 0});
    if (!profile.empty()) {
        info += Bytes(16, 0) + words({0x4D424544}) + Bytes(52, 0) +
                words({pixelsAt - 14 + runs.size(), profile.size(), 0});
    }
    return "BM" + words({pixelsAt + runs.size() + profile.size(), 0, pixelsAt}) + info + palette +
           runs + profile;
}

Bytes ddsFile(const DdsFields& fields, const Bytes& rest) {
    const auto [red, green, blue, alpha] = fields.masks;
    const bool coded = !fields.code.empty();
    return "DDS " +
           words({124, fields.levels ? 0x21007U : 0x1007U, std::uint32_t(fields.sizePx.y),
                  std::uint32_t(fields.sizePx.x), 0, 0, fields.levels}) +
           Bytes(44, 0) + words({32, coded ? 4 : fields.flags}) +
           (coded ? fields.code : Bytes(4, 0)) +
           words({fields.bits, red, green, blue, alpha, 0x1000, fields.shape, 0, 0, 0}) + rest;
}

Bytes dx10Header(int format, int alphaMode, int flags, int arraySize) {
    return words({unsigned(format), 3, unsigned(flags), unsigned(arraySize), unsigned(alphaMode)});
}

Bytes bc1Block(int first565, int second565) {
    return littleEndian(first565, 2) + littleEndian(second565, 2) + Bytes(4, '\xE4');
}

Bytes psdFile(const PsdFields& fields, int widthPx,
              const std::vector<std::vector<Bytes>>& channels) {
    const int lengthBytes = 4 * fields.version;
    const Bytes layers = fields.layerCount ? bigEndian(std::uint16_t(fields.layerCount), 2) : "";
    Bytes lengths, rows;
    for (const std::vector<Bytes>& channel : channels) {
        for (const Bytes& row : channel) {
            if (fields.packed) lengths += bigEndian(row.size(), lengthBytes / 2);
            rows += row;
        }
    }
    return "8BPS" + bigEndian(fields.version, 2) + Bytes(6, 0) + bigEndian(channels.size(), 2) +
           bigEndian(channels[0].size(), 4) + bigEndian(widthPx, 4) + bigEndian(fields.depth, 2) +
           bigEndian(fields.mode, 2) + section(fields.palette) + section(fields.resources) +
           section(section(layers, lengthBytes) + section("") + fields.blocks, lengthBytes) +
           bigEndian(fields.packed, 2) + lengths + rows;
}

Bytes psdResource(int id, const Bytes& body, const Bytes& name) {
    return "8BIM" + bigEndian(id, 2) + section(name, 1) + Bytes(1 - name.size() % 2, 0) +
           section(body) + Bytes(body.size() % 2, 0);
}

Bytes blankProfile(size_t byteCount) {
    Bytes profile = bigEndian(byteCount, 4) + Bytes(8, 0) + "mntrRGB XYZ " + Bytes(12, 0) + "acsp";
    profile.resize(byteCount);
    return profile;
}

std::vector<Bytes> sampleRunLengthBmps() {
    return {runLengthBmp({5, 2}, 8, "\2\1\0\3\0\1\2\0\0\0\0\2\1\0\4\2\0\0\0\1"s),
            runLengthBmp({5, -1}, 4, "\2\x12\0\3\x01\x20\0\1"s, blankProfile(140))};
}

std::vector<Bytes> sampleDdsFiles() {
    const Bytes block = bc1Block(0xF800, 0x1F);
    return {
        ddsFile({.sizePx = {3, 2}, .code = "DXT1", .levels = 2}, block + block),
        ddsFile({.code = "DXT2"}, Bytes(8, '\x84') + block),
        ddsFile({.code = "DX10"}, dx10Header(77) + Bytes(8, '\x84') + block),
        ddsFile({.sizePx = {2, 1}, .flags = 0x41, .bits = 16, .masks = {0xF00, 0xF0, 0xF, 0xF000}},
                "abcd")};
}

std::vector<Bytes> samplePsdFiles() {
    const Bytes resources = psdResource(1039, blankProfile(140)) + psdResource(1053, words({0})) +
                            psdResource(1057, "\0\0\0\1\1"s);
    const std::vector<Bytes> row{"\xFD\xF0"};
    return {psdFile({.resources = resources, .layerCount = -1}, 1, {{"a"}, {"b"}, {"c"}, {"\xF0"}}),
            psdFile({.version = 2,
                     .mode = 4,
                     .depth = 16,
                     .packed = true,
                     .blocks = "8BIMMt16" + Bytes(8, 0)},
                    2, {row, row, row, row, row}),
            psdFile({.mode = 2, .palette = Bytes(768, 'x'), .resources = psdResource(1047, "\0a"s)},
                    2, {{"ab"}})};
}

}  // namespace zoetrope
