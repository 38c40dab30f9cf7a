#include "export/loop_length.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/text.h"
#include "scene/clocks.h"
#include "scene/shapes/shape.h"
#include "sheet/loop_seam.h"

namespace zoetrope {
namespace {

constexpr double kLongestLoop = 30 + 1e-6;
// A seam this small, in cycles, cannot be seen. It lets 0.3333 pass for a third.
constexpr double kSeam = 5e-4;

struct Motion {
    const SceneLayer* layer;
    Clock clock;

    [[nodiscard]] bool isClip() const { return clock.uniform == kPlayhead; }
    [[nodiscard]] double period() const { return clock.loopsAfter / std::abs(clock.rate); }
    // How many periods come nearest to filling `seconds`.
    [[nodiscard]] double periodsIn(double seconds) const {
        return std::max(1.0, std::round(seconds / period()));
    }
    [[nodiscard]] bool fits(double seconds) const {
        return std::abs(seconds / period() - periodsIn(seconds)) * clock.loopsAfter <= kSeam;
    }
    // What its speed must be multiplied by to fit.
    [[nodiscard]] double stretchFor(double seconds) const {
        return periodsIn(seconds) * period() / seconds;
    }
};

// Clips first, and the slowest of them first.
std::vector<Motion> motionsOf(const Scene& scene) {
    std::vector<Motion> motions;
    for (const SceneLayer* layer : shownLayers(scene)) {
        for (const Clock& clock : clocksOf(*layer)) {
            if (clock.rate != 0 && clock.shows) motions.push_back({layer, clock});
        }
    }
    std::ranges::sort(motions, std::greater(),
                      [](const Motion& it) { return std::pair(it.isClip(), it.period()); });
    return motions;
}

template <typename Test>
std::optional<double> firstMultiple(double period, const std::vector<Motion>& motions,
                                    Test passes) {
    for (int count = 1; count * period <= kLongestLoop && count <= kMaxFrames; ++count) {
        const double seconds = count * period;
        if (std::ranges::all_of(motions, [&](const Motion& it) { return passes(it, seconds); })) {
            return seconds;
        }
    }
    return {};
}

// The option that makes one motion fit a loop of `seconds`.
std::string optionFor(const Motion& motion, double seconds) {
    const auto fitted = [&](double rate) {
        return rate == 0 ? 0 : rate * Motion{motion.layer, {.rate = rate}}.stretchFor(seconds);
    };
    const Layer& layer = motion.layer->settings;
    if (motion.isClip()) {
        return fmt::format("--speed {:.6g}", layer.playback.speed * motion.stretchFor(seconds));
    }
    for (const Parameter& parameter : motion.layer->material->parameters) {
        if (parameter.uniform != motion.clock.uniform) continue;
        return fmt::format("--set {}={:.6g}", parameter.name, fitted(motion.clock.rate));
    }
    const glm::dvec2 scroll = layer.scroll.velocity();
    return fmt::format("--scroll {:.6g},{:.6g}", fitted(scroll.x), fitted(scroll.y));
}

std::string advice(const std::vector<Motion>& motions, bool namesLayers) {
    for (const Motion& motion : motions) {
        if (motion.clock.loopsAfter == 1 || motion.period() <= kLongestLoop) continue;
        if (!motion.isClip()) return "a walking crowd or a material's clock never repeats";
        return std::string(motion.layer->shape->whyNoLoop);
    }
    // The shortest loop that changes no speed by much, or failing that the longest that there is.
    const Motion& lead = motions.front();
    const double unit = lead.isClip() && lead.period() <= kLongestLoop ? lead.period() : 1;
    const double seconds = firstMultiple(unit, motions, [](const Motion& it, double length) {
                               return std::abs(it.stretchFor(length) - 1) < 0.1;
                           }).value_or(unit * std::floor(kLongestLoop / unit));
    std::vector<std::string> options;
    for (const Motion& motion : motions) {
        if (motion.fits(seconds)) continue;
        std::string option = optionFor(motion, seconds);
        if (namesLayers) option += fmt::format(" on '{}'", motion.layer->settings.name);
        if (std::ranges::find(options, option) == options.end()) options.push_back(option);
    }
    return fmt::format("it would loop in {:.4g} s with {}", seconds, join(options, " and "));
}

}  // namespace

std::vector<const SceneLayer*> shownLayers(const Scene& scene) {
    std::vector<const SceneLayer*> layers;
    for (const SceneLayer& layer : scene.layers) {
        if (layer.isShown()) layers.push_back(&layer);
    }
    return layers;
}

int playCount(const Scene& scene, bool isOneLoop) {
    for (const SceneLayer* layer : shownLayers(scene)) {
        if (layer->playlists.front().once && layer->material->readsFrames) return 1;
    }
    const std::vector<Motion> motions = motionsOf(scene);
    const bool isOneClip =
        motions.size() == 1 && motions[0].isClip() && motions[0].layer->shape->isSingle;
    return isOneLoop && isOneClip ? motions[0].layer->playlists.front().plays : 0;
}

bool clipsJoinUp(const Scene& scene) {
    return std::ranges::all_of(motionsOf(scene), [](const Motion& motion) {
        return !motion.isClip() ||
               std::ranges::none_of(motion.layer->playlists, [&](const Playlist& it) {
                   return jumpsAtItsEnd(*motion.layer->sheet, it);
               });
    });
}

Result<Nanos> loopLength(const Scene& scene) {
    std::vector<Motion> motions = motionsOf(scene);
    if (motions.empty()) return fromSeconds(1 / kDefaultFps);

    // A file that plays once has no seam, so only the longest such clip counts.
    std::vector<Motion> ending;
    for (Motion motion : motions) {
        motion.clock.loopsAfter = 1;
        if (motion.clock.stops && (ending.empty() || motion.period() > ending[0].period()))
            ending = {motion};
    }
    if (!ending.empty()) motions = ending;

    const auto seconds =
        firstMultiple(motions.front().period(), motions,
                      [](const Motion& it, double length) { return it.fits(length); });
    if (seconds) return std::max<Nanos>(fromSeconds(*seconds), 1);
    const bool alone = motions.size() == 1 && motions[0].clock.loopsAfter == 1;
    return fail("one loop takes {}, so give a --duration; {}",
                alone ? fmt::format("{:.6g} s", motions[0].period()) : "over 30 s",
                advice(motions, shownLayers(scene).size() > 1));
}

}  // namespace zoetrope
