#include "sheet/playlist.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/text.h"

namespace zoetrope {
namespace {

std::string clipNames(const Sheet& sheet) {
    constexpr size_t kMostListed = 12;
    std::vector<std::string> names;
    for (const Clip& clip : sheet.clips) {
        names.push_back(names.size() < kMostListed ? clip.name : "...");
        if (names.size() > kMostListed) break;
    }
    return join(names, ", ");
}

Result<Clip> chooseFrames(const Sheet& sheet, const Playback& playback) {
    if (playback.heldFrame) {
        const auto frame = sheet.findFrame(*playback.heldFrame);
        if (!frame) {
            return fail("there is no frame '{}'; the {} frames run from '{}' to '{}'",
                        *playback.heldFrame, sheet.frames.size(), sheet.frames.front().name,
                        sheet.frames.back().name);
        }
        return Clip{.frames = {*frame}};
    }
    const Clip* named =
        playback.clip.empty() ? &sheet.clips.front() : sheet.findClip(playback.clip);
    if (!named)
        return fail("there is no clip '{}'; the clips are {}", playback.clip, clipNames(sheet));
    if (!playback.first && !playback.count) return *named;

    Clip clip = playback.clip.empty() ? clipOfAll(sheet, "") : *named;
    const int size = int(clip.frames.size());
    const int first = playback.first.value_or(0);
    if (first < 0 || first >= size)
        return fail("frame {} is past the last, which is {}", first, size - 1);
    const int count = playback.count.value_or(size - first);
    if (count < 1 || count > size - first) {
        return fail("{} frames from frame {} pass the last, which is {}", count, first, size - 1);
    }
    clip.frames = {clip.frames.begin() + first, clip.frames.begin() + first + count};
    if (!clip.durations.empty()) {
        clip.durations = {clip.durations.begin() + first, clip.durations.begin() + first + count};
    }

    // A grid's empty cells play only where a count asks for them.
    const Clip* filled = sheet.grid ? sheet.findClip("all") : nullptr;
    if (filled && playback.clip.empty() && !playback.count && first <= filled->frames.back()) {
        std::erase_if(clip.frames, [&](int frame) {
            return !std::ranges::binary_search(filled->frames, frame);
        });
    }
    return clip;
}

// Places in the clip, in the order in which one loop shows them.
std::vector<int> playOrder(const Clip& clip, PlayMode mode, bool negative) {
    const int size = int(clip.frames.size());
    const bool reversed = negative != (clip.direction == Direction::Reverse ||
                                       clip.direction == Direction::PingPongReverse);
    const bool bounces =
        size > 1 && (mode == PlayMode::PingPong || clip.direction >= Direction::PingPong);
    const int loopLength = bounces ? 2 * size - 2 : size;

    std::int64_t length = loopLength;
    if (mode == PlayMode::Once) {
        // As in Aseprite, each way of a ping-pong is one pass.
        const std::int64_t passes = clip.repeats > 0 ? clip.repeats : bounces ? 2 : 1;
        length = std::min<std::int64_t>(bounces ? passes * (size - 1) + 1 : passes * size,
                                        2 * kMaxFrames);
    }
    std::vector<int> order(length);
    for (int step = 0; int& place : order) {
        const int inLoop = step++ % loopLength;
        const int forward = inLoop < size ? inLoop : loopLength - inLoop;
        place = reversed ? size - 1 - forward : forward;
    }
    return order;
}

}  // namespace

Nanos Playlist::startOf(int step) const {
    return fromSeconds(std::min(startTicks[step] / ticksPerSecond, kMaxSeconds));
}

double Playlist::phaseOf(int step, double fraction) const {
    return std::lerp(startTicks[step], startTicks[step + 1], fraction) / startTicks.back();
}

PlayPosition Playlist::positionAt(Nanos time, double shiftLoops) const {
    const double total = startTicks.back();
    const double shift = shiftLoops * total;
    const double ticks = cyclesAt(ticksPerSecond, time, shift);
    // A frame starts on time although 0.58 * 50 is 28.999..., and 1/12 s is no whole number of
    // nanoseconds. The last term covers the few roundings of a double since the time was chosen.
    const double slack =
        1e-6 + ticksPerSecond / kSecond + (std::abs(ticks) + std::abs(shift)) * 1e-15;
    const double loops = std::floor((ticks + slack) / total);
    if (once && loops < 0) return {};
    if (once && loops > 0) return {.step = size() - 1, .fraction = kRestingFraction};

    const double within = cyclesAt(ticksPerSecond, time, (shiftLoops - loops) * total);
    const auto next =
        std::upper_bound(startTicks.begin() + 1, startTicks.end() - 1, within + slack);
    const double fraction = (within - next[-1]) / (next[0] - next[-1]);
    return {std::int64_t(loops), int(next - startTicks.begin()) - 1,
            std::clamp(fraction, 0.0, 1 - 1e-9)};
}

Result<Playlist> makePlaylist(const Sheet& sheet, const Playback& playback) {
    TRY_ASSIGN(const Clip clip, chooseFrames(sheet, playback));
    const bool timed = !playback.fps && !clip.durations.empty();
    const double rate = playback.speed * (timed ? kSecond : playback.fps.value_or(kDefaultFps));
    const std::vector<int> order = playOrder(clip, playback.mode, rate < 0);

    Playlist playlist{
        .clip = clip.name,
        .startTicks = {0},
        .ticksPerSecond = std::abs(rate),
        .once = playback.mode == PlayMode::Once,
        // There and back is two passes and one loop.
        .plays = clip.direction >= Direction::PingPong ? (clip.repeats + 1) / 2 : clip.repeats};
    for (size_t step = 0; step < order.size(); ++step) {
        const int place = order[step];
        // Going from the last place round to the first is a step forwards, and the other way back.
        const int change = order[(step + 1) % order.size()] - place;
        const bool backwards = clip.frames.size() == 2 && playback.mode != PlayMode::PingPong
                                   ? order[0] == 1
                                   : change == -1 || change > 1;
        playlist.steps.push_back({clip.frames[place], backwards});
        playlist.startTicks.push_back(playlist.startTicks.back() +
                                      (timed ? double(clip.durations[place]) : 1));
    }
    return playlist;
}

}  // namespace zoetrope
