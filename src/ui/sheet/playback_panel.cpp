// The inspector's sections for how a sheet moves and looks: Playback, Scroll and Picture.
#include <algorithm>
#include <numeric>

#include "core/limits.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/showing.h"

namespace zoetrope {
namespace {

// The clip's own average rate, where it has durations.
std::optional<double> ownRate(const SceneLayer& layer) {
    const Playlist& playlist = layer.playlists.front();
    if (playlist.startTicks.back() != playlist.size())
        return double(kSecond) * playlist.size() / playlist.startTicks.back();
    const Clip* clip = layer.sheet->findClip(playlist.clip);
    if (!clip || clip->durations.empty()) return {};
    return double(clip->durations.size()) /
           toSeconds(std::accumulate(clip->durations.begin(), clip->durations.end(), Nanos(0)));
}

// In frames a second. Frames with durations of their own keep their proportions, so for them it
// sets the factor.
bool speedRow(Playback& playback, std::optional<double> ownFps) {
    const double usual = ownFps.value_or(kDefaultFps);
    const bool isEven = !ownFps || playback.fps;
    double fps = isEven ? playback.fps.value_or(usual) : playback.speed * usual;
    if (!slider("Speed", fps,
                {.min = -60,
                 .max = 60,
                 .initial = usual,
                 .unit = "fps",
                 .help = "Frames a second. 0 holds, and below 0 it plays backwards.",
                 .decimals = 0,
                 .curve = 1.3,
                 .least = -kMaxFps,
                 .most = kMaxFps}))
        return false;
    if (isEven) {
        playback.fps = fps == usual && !ownFps ? std::nullopt : std::optional(fps);
    } else {
        playback.speed = std::clamp(fps / usual, -kMaxSpeed, kMaxSpeed);
    }
    return true;
}

bool factorRow(Playback& playback) {
    return slider("Factor", playback.speed,
                  {.max = 4,
                   .initial = 1,
                   .unit = "×",
                   .help = "Slow motion or fast: 0.2 plays at a fifth of the speed.",
                   .curve = 2,
                   .least = -kMaxSpeed,
                   .most = kMaxSpeed});
}

bool runRows(Playback& playback, const SceneLayer& layer) {
    const Clip* clip = layer.sheet->findClip(playback.clip);
    const int size = int(clip ? clip->frames.size() : layer.sheet->frames.size());
    int first = std::clamp(playback.first.value_or(0), 0, size - 1);
    int count = std::clamp(playback.count.value_or(size), 1, size - first);
    const bool firstMoved =
        slider("First", first,
               {.max = size - 1.0, .initial = 0, .help = "The frame to start at, from 0."});
    const bool countMoved = slider("Count", count,
                                   {.min = 1,
                                    .max = double(size - first),
                                    .initial = size - first,
                                    .help = "How many frames to play."});
    if (!firstMoved && !countMoved) return false;
    const bool counts = (countMoved || playback.count) && count < size - first;
    playback.first = first > 0 ? std::optional(first) : std::nullopt;
    playback.count = counts ? std::optional(count) : std::nullopt;
    playback.heldFrame.reset();
    return true;
}

void drawPlayback(Editor& editor, const SceneLayer& layer) {
    Playback playback = layer.settings.playback;
    const auto apply = [&](const char* label) {
        editor.editLayer(label, [&](Layer& it) { it.playback = playback; });
    };
    const std::optional<double> ownFps = ownRate(layer);
    if (speedRow(playback, ownFps)) apply("Speed");
    if (factorRow(playback)) apply("Speed factor");
    if (segmented("Mode", playback.mode, {"Loop", "Once", "Ping-pong"},
                  "What happens at the clip's end.", PlayMode::Loop))
        apply("Play mode");
    int even = playback.fps.has_value();
    if (ownFps && segmented("Timing", even, {"Its own", "Even"},
                            "Whether each frame keeps its own duration.", 0)) {
        playback.fps =
            even ? std::optional(std::clamp(std::round(*ownFps), 1.0, kMaxFps)) : std::nullopt;
        apply("Timing");
    }
    if (fold("Range") && runRows(playback, layer)) apply("Range");
}

void drawScroll(Editor& editor, Scroll scroll) {
    const auto apply = [&](const char* label) {
        editor.editLayer(label, [&](Layer& it) { it.scroll = scroll; });
    };
    constexpr std::array kLabels{"U", "V"};
    constexpr std::array kHelp{
        "Slides the picture left inside its frame, in frame widths a second.",
        "Slides the picture up inside its frame, in frame heights a second."};
    for (int axis = 0; axis < 2; ++axis) {
        if (slider(kLabels[axis], scroll.speed[axis],
                   {.min = -2,
                    .max = 2,
                    .initial = Scroll().speed[axis],
                    .unit = "/s",
                    .help = kHelp[axis],
                    .curve = 1.6,
                    .least = -1000,
                    .most = 1000,
                    .enabled = &scroll.on[axis]}))
            apply("Scroll");
    }
    if (!fold("Tiling and offset")) return;
    if (numbers("Tiling", scroll.tiling,
                {.initial = glm::vec4(1),
                 .unit = "×",
                 .help = "Repeats of the frame, across and down."}))
        apply("Tiling");
    if (numbers("Offset", scroll.offset,
                {.initial = glm::vec4(0),
                 .help = "A fixed shift, in frames, that adds to the scroll.",
                 .step = 0.005f}))
        apply("Offset");
}

void drawPicture(Editor& editor, const SceneLayer& layer) {
    const Placement& placement = layer.settings.placement;
    int flip = placement.flip.x + 2 * placement.flip.y;
    if (segmented("Flip", flip, {"None", "X", "Y", "Both"}, "Mirrors the sprite.", 0))
        editor.editLayer("Flip", [&](Layer& it) { it.placement.flip = {flip % 2, flip / 2}; });
    float degrees = placement.rotationDegrees;
    if (slider("Rotation", degrees,
               {.min = -180,
                .max = 180,
                .initial = 0,
                .unit = "°",
                .help = "Clockwise, after the flip.",
                .decimals = 0,
                .least = -360,
                .most = 360}))
        editor.editLayer("Rotation", [&](Layer& it) { it.placement.rotationDegrees = degrees; });
    Filter filter = layer.settings.filter;
    if (segmented("Filter", filter, {"Nearest", "Linear", "Sharp"},
                  "Nearest keeps hard pixels and Linear blurs them. Sharp keeps them, with clean "
                  "edges at any zoom or angle.",
                  Layer().filter))
        editor.editLayer("Filter", [&](Layer& it) { it.filter = filter; });
}

class PlaybackPanel : public Panel {
public:
    void drawInspector(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        if (!layer) return;
        if (section("Playback", true, layer->playlists.front().clip))
            drawPlayback(app.editor, *layer);
        if (section("Scroll", true)) drawScroll(app.editor, layer->settings.scroll);
        if (section("Picture", true)) drawPicture(app.editor, *layer);
    }
};

}  // namespace

std::unique_ptr<Panel> makePlaybackPanel() {
    return std::make_unique<PlaybackPanel>();
}

}  // namespace zoetrope
