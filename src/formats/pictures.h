// The decoders of files that hold their own pixels. Their errors leave naming the file to the
// caller.
#pragma once

#include <string_view>

#include "sheet/sheet.h"

namespace zoetrope {

// One image after another, all of one size. A still image is one of them, without a duration.
struct Pictures {
    std::vector<Image> images;
    std::vector<Nanos> durations;
    std::vector<Clip> tags;
    std::vector<std::string> notices;
};

[[nodiscard]] inline Pictures stillPicture(Image image) {
    Pictures pictures;
    pictures.images.push_back(std::move(image));
    return pictures;
}

// Browsers hold a frame of 10 ms or less for 100 ms, and animations are authored to suit.
[[nodiscard]] constexpr Nanos browserDelay(Nanos stated) {
    return stated <= 10 * kMillisecond ? 100 * kMillisecond : stated;
}

[[nodiscard]] Result<Pictures> decodeWebp(std::string_view bytes);
[[nodiscard]] bool isStbImage(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeStbImage(std::string_view bytes);

}  // namespace zoetrope
