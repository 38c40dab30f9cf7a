// The animation formats, and the file names that choose them.
#pragma once

#include <span>
#include <string_view>

#include "encoders/animation.h"
#include "platform/files.h"

namespace zoetrope {

struct Encoder {
    enum class Timing { EachFrame, EvenRate, None };  // What the format can hold of durations.

    std::string_view name;    // For menus.
    std::string_view ending;  // Of a file name that chooses it.
    Timing timing;
    bool holdsPlays;  // Whether it can tell a viewer how often to play.
    Result<Notices> (*write)(const Animation& animation, const Path& path);
    // All that write() replaces or removes.
    std::vector<Path> (*files)(const Path& path, int frameCount);
    double highestRate = 0;  // Frames a second, where there is a limit.
};

[[nodiscard]] std::span<const Encoder> encoders();
// The error lists the endings that there are.
[[nodiscard]] Result<const Encoder*> encoderFor(const Path& path);

}  // namespace zoetrope
