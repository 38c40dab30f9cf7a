// What the fuzzers of image formats share.
#pragma once

#include "core/bytes.h"
#include "formats/fixtures.h"
#include "formats/pictures/pictures.h"
#include "fuzz/fuzzer.h"

namespace zoetrope {

// A huge blank canvas is valid, and would only use up the fuzzer's time and memory.
inline bool hasHugeCanvas(std::string_view input, size_t sizeOffset, size_t fieldBytes,
                          std::endian order) {
    ByteReader header(input, order);
    header.take(sizeOffset);
    return header.number(fieldBytes) > 512 || header.number(fieldBytes) > 512;
}

inline void checkPictures(const Result<Pictures>& pictures) {
    if (!pictures) return;
    require(!pictures->images.empty());
    require(pictures->durations.size() == pictures->images.size() || pictures->images.size() == 1);
    for (const Image& image : pictures->images) {
        require(!image.bounds().empty() && image.sizePx() == pictures->images[0].sizePx());
    }
    for (const Nanos duration : pictures->durations) require(duration > 0);
}

}  // namespace zoetrope
