// Writes run-length BMP, DDS and Photoshop files byte by byte, for tests and as fuzzers' seeds.
#pragma once

#include <array>

#include "formats/fixtures.h"

namespace zoetrope {

// The palette is red, green and blue. A negative height puts the top row first.
Bytes runLengthBmp(glm::ivec2 sizePx, int depth, const Bytes& runs, const Bytes& profile = {});

struct DdsFields {
    glm::ivec2 sizePx{4};
    Bytes code;  // Where there is none, the flags, bits and masks count.
    std::uint32_t flags = 0, bits = 0;
    std::array<std::uint32_t, 4> masks{};
    std::uint32_t levels = 0, shape = 0;
};
Bytes ddsFile(const DdsFields& fields, const Bytes& rest);
Bytes dx10Header(int format, int alphaMode = 0, int flags = 0, int arraySize = 1);
// Each row's pixels are the four colours of the block in their order.
Bytes bc1Block(int first565, int second565);

struct PsdFields {
    int version = 1, mode = 3, depth = 8;
    bool packed = false;
    Bytes palette, resources;
    int layerCount = 0;
    Bytes blocks;  // Those after the layers.
};
// Each channel is a list of stored rows.
Bytes psdFile(const PsdFields& fields, int widthPx,
              const std::vector<std::vector<Bytes>>& channels);
Bytes psdResource(int id, const Bytes& body, const Bytes& name = {});

// Passes for an RGB profile, and describes nothing.
Bytes blankProfile(size_t byteCount);

std::vector<Bytes> sampleRunLengthBmps();
std::vector<Bytes> sampleDdsFiles();
std::vector<Bytes> samplePsdFiles();

}  // namespace zoetrope
