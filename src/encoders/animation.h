// What every animation encoder is given: frames that it asks for one at a time.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/color_tags.h"
#include "core/image.h"
#include "core/time.h"

namespace zoetrope {

// Both functions are called only on the thread that called the encoder. An error from either ends
// the encoding and leaves no file.
struct Animation {
    std::string name;
    glm::ivec2 sizePx{0};
    std::vector<Nanos> times;  // When each frame starts, rising from 0, and then the end.
    int plays = 0;             // How often a viewer should play it; 0 is for ever.
    ColorTags colorTags;
    std::function<Result<Image>(int frame)> draw;  // A frame may be asked for twice.
    std::function<Result<void>(float share)> progress = [](float) { return Result<void>(); };

    [[nodiscard]] int frameCount() const { return int(times.size()) - 1; }
};

// What a format could not keep, in sentences for the user.
using Notices = std::vector<std::string>;

}  // namespace zoetrope
