// Time as shaders get it. Everything that moves is a count of cycles, worked out here from whole
// nanoseconds and wrapped before it becomes a float.
#pragma once

#include "scene/scene.h"

namespace zoetrope {

struct Clock {
    std::string uniform;  // A float takes the count's fraction; a vec2 its whole part too.
    double rate = 0;      // Cycles a second.
    int wrap = 1;         // The whole part counts modulo this.
    int loopsAfter = 1;   // After this many cycles the picture repeats.
    bool stops = false;   // It ends with its first cycle and stays there.
    bool smooth = true;   // It changes the picture all the time, not only from step to step.
    bool shows = true;    // The picture depends on it at all.
};

constexpr std::string_view kPlayhead = "u_playhead";

// The playhead first. The layer has a sheet.
[[nodiscard]] std::vector<Clock> clocksOf(const SceneLayer& layer);

struct Moment {
    Nanos time = 0;
    // Cycles added to clocks, by layer and uniform, so that a change of speed makes no jump.
    std::map<std::pair<int, std::string>, double> shifts;
};

[[nodiscard]] PlayPosition positionOf(const SceneLayer& layer, const Moment& moment);
[[nodiscard]] int shownFrame(const SceneLayer& layer, const Moment& moment);
// The whole part and the fraction. The playhead's is nudged so that the shader, comparing floats,
// finds the very step that positionOf() does.
[[nodiscard]] glm::vec2 readClock(const SceneLayer& layer, const Clock& clock,
                                  const Moment& moment);

// Shifts the clocks so that `after` goes on from where `before` is at this moment.
void keepPhases(const Scene& before, const Scene& after, Moment& moment);
// Goes to a step of the layer's current loop; a step outside it is in the loop before or after.
void seekStep(const SceneLayer& layer, Moment& moment, int step, double fraction = 0);
// When the picture is next due to change: `moment.time` if it moves all the time, none if never.
[[nodiscard]] std::optional<Nanos> nextChange(const Scene& scene, const Moment& moment);

}  // namespace zoetrope
