// Tells the user when a format cannot hold what a source says about its colours.
#pragma once

#include <string_view>

#include "encoders/animation.h"

namespace zoetrope {

// `held` is the part of `source` that the format stores. Losing tags that mean sRGB is harmless.
inline void noticeLostColorTags(const ColorTags& source, const ColorTags& held,
                                std::string_view format, Notices& notices) {
    if (source.meansSrgb() || !held.meansSrgb()) return;
    notices.push_back(fmt::format(
        "{} cannot hold this source's colour profile, so its colours will look different; APNG "
        "and PNG keep it",
        format));
}

}  // namespace zoetrope
