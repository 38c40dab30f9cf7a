#include "scene/clocks.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

constexpr int kPlayheadWrap = 256;  // playback.glsl counts on it.

double shiftOf(const SceneLayer& layer, std::string_view uniform, const Moment& moment) {
    const auto found = moment.shifts.find({layer.settings.id, std::string(uniform)});
    return found == moment.shifts.end() ? 0 : found->second;
}

// Makes the clock read `cycles` at this moment.
void setCycles(const SceneLayer& layer, const Clock& clock, double cycles, Moment& moment) {
    moment.shifts[{layer.settings.id, clock.uniform}] = -cyclesAt(clock.rate, moment.time, -cycles);
}

Clock playheadOf(const SceneLayer& layer) {
    const Playlist& playlist = layer.playlists.front();
    const bool still =
        std::ranges::all_of(layer.playlists, [](const Playlist& it) { return it.size() == 1; });
    return {.uniform = std::string(kPlayhead),
            .rate = still ? 0 : playlist.loopsPerSecond(),
            .wrap = kPlayheadWrap,
            .stops = playlist.once,
            .smooth = layer.settings.frameBlend != FrameBlend::None || layer.material->readsPhase,
            .shows = layer.material->readsFrames};
}

void keepFrame(const SceneLayer& before, const SceneLayer& after, Moment& moment) {
    const Playlist& from = before.playlists.front();
    const Playlist& to = after.playlists.front();
    if (from == to) return;
    const PlayPosition position = positionOf(before, moment);

    // The same step where that still shows the same frame, else the same frame, else the start.
    const int frame = from.steps[position.step].frame;
    int step = position.step;
    if (step >= to.size() || to.steps[step].frame != frame) {
        step = int(std::ranges::find(to.steps, frame, &Playlist::Step::frame) - to.steps.begin());
    }
    const bool restarts = step == to.size() || from.clip != to.clip;
    const double phase = restarts ? 0 : to.phaseOf(step, position.fraction);
    setCycles(after, playheadOf(after), double(to.once ? 0 : position.loops) + phase, moment);
}

}  // namespace

std::vector<Clock> clocksOf(const SceneLayer& layer) {
    const glm::dvec2 scroll = layer.settings.scroll.velocity();
    std::vector<Clock> clocks{playheadOf(layer), {"u_scrollU", scroll.x}, {"u_scrollV", scroll.y}};
    if (layer.shape->addClocks) layer.shape->addClocks(layer, clocks);
    if (layer.material->readsClock) clocks.push_back({"u_clock", 1, 3600, 3600});
    for (const Parameter& parameter : layer.material->parameters) {
        if (parameter.type != ParameterType::Speed) continue;
        clocks.push_back(
            {parameter.uniform, widen(parameter.valueIn(layer.instance.values).numbers.x)});
    }
    return clocks;
}

PlayPosition positionOf(const SceneLayer& layer, const Moment& moment) {
    return layer.playlists.front().positionAt(moment.time, shiftOf(layer, kPlayhead, moment));
}

int shownFrame(const SceneLayer& layer, const Moment& moment) {
    return layer.playlists.front().steps[positionOf(layer, moment).step].frame;
}

glm::vec2 readClock(const SceneLayer& layer, const Clock& clock, const Moment& moment) {
    const auto wrapped = [&](double whole) {
        return float(whole - clock.wrap * std::floor(whole / clock.wrap));
    };
    if (clock.uniform == kPlayhead) {
        const Playlist& playlist = layer.playlists.front();
        const PlayPosition position = positionOf(layer, moment);
        const float stepEnd = std::nextafter(float(playlist.phaseOf(position.step, 1)), 0.0f);
        return {wrapped(double(position.loops)),
                std::min(float(playlist.phaseOf(position.step, position.fraction)), stepEnd)};
    }
    // With the whole cycles taken off first, the fraction keeps all its digits.
    const double shift = shiftOf(layer, clock.uniform, moment);
    const double whole = std::floor(cyclesAt(clock.rate, moment.time, shift));
    const double rest = cyclesAt(clock.rate, moment.time, shift - whole);
    return {wrapped(whole + std::floor(rest)), float(rest - std::floor(rest))};
}

void keepPhases(const Scene& before, const Scene& after, Moment& moment) {
    for (const SceneLayer& layer : after.layers) {
        const SceneLayer* earlier = before.findLayer(layer.settings.id);
        if (!earlier || !earlier->sheet || !layer.sheet) continue;
        keepFrame(*earlier, layer, moment);
        const std::vector<Clock> earlierClocks = clocksOf(*earlier);
        for (const Clock& clock : clocksOf(layer)) {
            const auto was = std::ranges::find(earlierClocks, clock.uniform, &Clock::uniform);
            if (clock.uniform == kPlayhead || was == earlierClocks.end() || was->rate == clock.rate)
                continue;
            setCycles(layer, clock,
                      cyclesAt(was->rate, moment.time) + shiftOf(layer, clock.uniform, moment),
                      moment);
        }
        // A scroll that is switched off goes home, since the frame no longer wraps.
        for (int axis = 0; axis < 2; ++axis) {
            if (!layer.settings.scroll.on[axis])
                moment.shifts.erase({layer.settings.id, axis ? "u_scrollV" : "u_scrollU"});
        }
    }
}

void seekStep(const SceneLayer& layer, Moment& moment, int step, double fraction) {
    const Playlist& playlist = layer.playlists.front();
    if (playlist.once) step = std::clamp(step, 0, playlist.size() - 1);
    const int within = (step % playlist.size() + playlist.size()) % playlist.size();
    const std::int64_t loop = positionOf(layer, moment).loops + (step - within) / playlist.size();
    const double cycles = double(loop) + playlist.phaseOf(within, fraction);
    const Clock playhead = playheadOf(layer);
    // Time itself moves where it can, so that scrolling and the other layers follow.
    if (playhead.rate > 0) {
        const double seconds = (cycles - shiftOf(layer, kPlayhead, moment)) / playhead.rate;
        moment.time = Nanos(std::ceil(std::clamp(seconds, -kMaxSeconds, kMaxSeconds) * kSecond));
    } else {
        setCycles(layer, playhead, cycles, moment);
    }
}

std::optional<Nanos> nextChange(const Scene& scene, const Moment& moment) {
    std::optional<Nanos> next;
    for (const SceneLayer& layer : scene.layers) {
        if (!layer.isShown()) continue;
        const Playlist& playlist = layer.playlists.front();
        const PlayPosition position = positionOf(layer, moment);
        for (const Clock& clock : clocksOf(layer)) {
            const bool hasEnded = position.step == playlist.size() - 1 &&
                                  (!clock.smooth || position.fraction >= kRestingFraction);
            if (clock.rate == 0 || (clock.stops && hasEnded)) continue;
            if (clock.smooth) return moment.time;
            const double loopsLeft = playlist.phaseOf(position.step, 1) -
                                     playlist.phaseOf(position.step, position.fraction);
            const Nanos due =
                moment.time + fromSeconds(std::min(loopsLeft / clock.rate, kMaxSeconds)) + 1;
            next = std::min(due, next.value_or(due));
        }
    }
    return next;
}

}  // namespace zoetrope
