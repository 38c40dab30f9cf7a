#include "export/frame_times.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "export/loop_length.h"
#include "scene/clocks.h"

namespace zoetrope {
namespace {

using Times = std::vector<Nanos>;

constexpr double kSmoothRate = 50;  // The most that a GIF can show.
constexpr Nanos kSameMoment = 10'000;

tl::unexpected<Error> tooManyFrames() {
    return fail("that is more than {} frames; lower the duration or the rate", kMaxFrames);
}

// The last frame takes up what the rate leaves over.
Result<Times> evenTimes(Nanos length, double rate) {
    const double count = std::max(1.0, std::round(toSeconds(length) * rate));
    if (count > kMaxFrames) return tooManyFrames();
    Times times(size_t(count) + 1, length);
    for (int frame = 0; frame < int(count); ++frame) times[frame] = fromSeconds(frame / rate);
    return times;
}

// A clip that plays once is stepped as if it went on, so that its rate holds to the end.
Result<void> addSteps(Playlist playlist, Nanos start, Nanos length, Times& times) {
    playlist.once = false;
    const PlayPosition first = playlist.positionAt(start);
    for (int step = first.step + 1; step - first.step <= kMaxFrames; ++step) {
        const std::int64_t loops = first.loops + step / playlist.size();
        const double ticks = double(loops) * playlist.startTicks.back() +
                             playlist.startTicks[step % playlist.size()];
        const double ticksAhead = -cyclesAt(playlist.ticksPerSecond, start, -ticks);
        const double time = std::round(ticksAhead * kSecond / playlist.ticksPerSecond);
        if (time > double(length - kSameMoment)) return {};
        times.push_back(Nanos(time));
    }
    return tooManyFrames();
}

// None where the picture changes between steps, or where the steps of several clips fall too close
// together for browsers to play.
Result<std::optional<Times>> stepTimes(const Scene& scene, Nanos start, Nanos length) {
    std::vector<const Playlist*> playlists;
    for (const SceneLayer* layer : shownLayers(scene)) {
        for (const Clock& clock : clocksOf(*layer)) {
            if (clock.rate == 0 || !clock.shows) continue;
            if (clock.smooth) return std::nullopt;
            for (const Playlist& playlist : layer->playlists) playlists.push_back(&playlist);
        }
    }
    Times times{0, length};
    size_t mostOfOne = 0;
    for (const Playlist* playlist : playlists) {
        const size_t before = times.size();
        TRY(addSteps(*playlist, start, length, times));
        mostOfOne = std::max(mostOfOne, times.size() - before + 2);
        // Of two that coincide the later stays, by when both clips have stepped.
        std::sort(times.begin() + 1, times.end(), std::greater());
        times.erase(std::unique(times.begin() + 1, times.end(),
                                [](Nanos a, Nanos b) { return a - b < kSameMoment; }),
                    times.end());
        std::reverse(times.begin() + 1, times.end());
        if (times.size() > kMaxFrames + 1) return tooManyFrames();
    }
    const auto tooClose = [](Nanos a, Nanos b) {
        return b - a < kSecond / kSmoothRate - kSameMoment;
    };
    if (times.size() > mostOfOne && !playlists.empty() &&
        std::ranges::adjacent_find(times, tooClose) != times.end()) {
        return std::nullopt;
    }
    return times;
}

// Whether every step starts on a frame of this rate, as nearly as whole milliseconds can tell.
bool startOnFrames(std::span<const Nanos> times, double rate) {
    return std::ranges::all_of(times, [&](Nanos time) {
        return std::abs(std::remainder(toSeconds(time), 1 / rate)) < 0.0006;
    });
}

// The rate at which `times` are one frame each, if there is one. The last may be cut short.
std::optional<double> ownRate(const Times& times) {
    const size_t steps = std::max<size_t>(times.size() - 2, 1);
    const double rate = steps / toSeconds(times[steps]);
    for (size_t step = 0; step <= steps; ++step) {
        if (std::abs(times[step] - fromSeconds(step / rate)) > kSameMoment) return {};
    }
    if (times.back() > fromSeconds((steps + 1) / rate) + kSameMoment) return {};
    return rate;
}

double videoRate(const Times& times) {
    if (times.size() == 2) return std::max(kDefaultFps, 1 / toSeconds(times.back()));
    if (const auto rate = ownRate(times)) return *rate;
    for (int rate = 1; rate <= 100; ++rate) {
        if (startOnFrames(times, rate)) return rate;
    }
    return 60;
}

// A loop is divided evenly, a little slower than kSmoothRate if need be, so that its seam is a step
// like any other.
double smoothRate(Nanos length, bool isLoop) {
    const double seconds = toSeconds(length);
    return isLoop ? std::max(1.0, std::floor(seconds * kSmoothRate + 1e-3)) / seconds : kSmoothRate;
}

}  // namespace

Result<Times> frameTimes(const Scene& scene, const ExportSettings& settings, const Encoder& encoder,
                         Nanos length, Notices& notices) {
    std::optional<double> rate = settings.rate;
    if (rate && encoder.highestRate > 0 && *rate > encoder.highestRate) {
        rate = encoder.highestRate;
        notices.push_back(fmt::format("a {} shows at most {} frames a second, so that is its rate",
                                      encoder.name, *rate));
    }
    if (!rate) {
        TRY_ASSIGN(std::optional<Times> steps, stepTimes(scene, settings.start, length));
        if (steps && encoder.timing == Encoder::Timing::None && !ownRate(*steps)) {
            notices.emplace_back(
                "numbered files do not keep the frames' unequal durations; set a rate, or export a "
                "sheet");
        }
        if (steps && encoder.timing != Encoder::Timing::EvenRate) return std::move(*steps);
        rate = steps ? videoRate(*steps) : smoothRate(length, !settings.duration);
    }
    TRY_ASSIGN(Times times, evenTimes(length, *rate));
    if (encoder.timing == Encoder::Timing::EvenRate) {
        times.back() = fromSeconds(std::min(double(times.size() - 1) / *rate, kMaxSeconds));
    }
    return times;
}

}  // namespace zoetrope
