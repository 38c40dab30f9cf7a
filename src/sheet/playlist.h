// Which frame shows when.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

constexpr double kDefaultFps = 12;
constexpr double kMaxFps = 10'000;
constexpr double kMaxSpeed = 100;

enum class PlayMode { Loop, Once, PingPong };
constexpr auto namesOf(PlayMode) {
    return std::array{"loop", "once", "pingpong"};
}

struct Playback {
    std::string clip;                      // Empty for the sheet's first.
    std::optional<std::string> heldFrame;  // Shows this frame alone, by name.
    std::optional<int> first;              // A run of the clip or, with none named, of the sheet.
    std::optional<int> count;
    std::optional<double> fps;  // Replaces the clip's durations. Negative plays backwards.
    double speed = 1;           // Multiplies the rate, whichever it is.
    PlayMode mode = PlayMode::Loop;
    bool operator==(const Playback&) const = default;
};

// Where a clip that has played once rests: in its last step, as near the end as floats keep apart.
constexpr double kRestingFraction = 0.9999;

struct PlayPosition {
    std::int64_t loops = 0;
    int step = 0;
    double fraction = 0;  // Toward the next step, 0 to below 1.
};

// One loop written out, with reversing and ping-pong already applied.
struct Playlist {
    struct Step {
        int frame = 0;
        bool backwards = false;  // The step after it comes earlier in the clip.
        bool operator==(const Step&) const = default;
    };
    std::string clip;  // The one that it plays; empty for a held frame or a run of the sheet.
    std::vector<Step> steps;
    // When each step starts, and last when the loop ends. A tick is a frame at an even rate, and a
    // nanosecond otherwise, so these are whole numbers and no rounding builds up.
    std::vector<double> startTicks;
    double ticksPerSecond = 0;  // 0 holds.
    bool once = false;
    int plays = 0;  // How many loops the clip's file asks for; 0 for no end.

    [[nodiscard]] int size() const { return int(steps.size()); }
    [[nodiscard]] double loopsPerSecond() const { return ticksPerSecond / startTicks.back(); }
    // When a step starts, in the first loop; `size()` gives the loop's length. Not while holding.
    [[nodiscard]] Nanos startOf(int step) const;
    // In 0..1.
    [[nodiscard]] double phaseOf(int step, double fraction = 0) const;
    // `shiftLoops` is added to where the time alone would put it.
    [[nodiscard]] PlayPosition positionAt(Nanos time, double shiftLoops = 0) const;
    bool operator==(const Playlist&) const = default;
};

// Fails where the clip, frame or run is not in the sheet.
[[nodiscard]] Result<Playlist> makePlaylist(const Sheet& sheet, const Playback& playback);

}  // namespace zoetrope
