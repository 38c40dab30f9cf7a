// The few choices that need a program of their own. Each picks one file of shaders/pipeline.
#pragma once

#include <array>
#include <string_view>

namespace zoetrope {

enum class Filter { Nearest, Linear, Sharp };
constexpr auto namesOf(Filter) {
    return std::array{"nearest", "linear", "sharp"};
}

enum class FrameBlend { None, Crossfade, Motion };
constexpr auto namesOf(FrameBlend) {
    return std::array{"none", "crossfade", "motion"};
}

enum class Finish { Blend, Cutout, Channel };
constexpr auto namesOf(Finish) {
    return std::array{"blend", "cutout", "channel"};
}

// What the debug view shows in place of the picture. One program draws them all.
enum class Channel {
    Picture,
    Uv,
    Color,
    Alpha,
    Normal,
    Gloss,
    Specular,
    Emission,
    Light,
    Motion,
    Overdraw
};
constexpr auto namesOf(Channel) {
    return std::array{"picture",  "uv",       "color", "alpha",  "normal",  "gloss",
                      "specular", "emission", "light", "motion", "overdraw"};
}

struct Variant {
    std::string_view shape = "sprite";
    bool smooth = true;  // Linear and sharp share a program.
    FrameBlend frameBlend = FrameBlend::None;
    Finish finish = Finish::Blend;
    bool direct = false;  // The renderer's short way for plain sprites; see render/direct_sheet.h.
    bool operator==(const Variant&) const = default;
};

}  // namespace zoetrope
