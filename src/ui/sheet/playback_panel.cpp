// The inspector's sections for how a sheet moves and looks: Playback, Scroll and Picture.
#include <algorithm>
#include <numeric>

#include "ui/layers/property_rows.h"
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
    const Property& row = property("playback.fps");
    Slider spec = sliderOf(row);
    spec.initial = usual;
    if (!slider(row.control.label, fps, spec)) return false;
    if (isEven) {
        playback.fps = fps == usual && !ownFps ? std::nullopt : std::optional(fps);
    } else {
        playback.speed = std::clamp(fps / usual, -kMaxSpeed, kMaxSpeed);
    }
    return true;
}

// The track ends where the clip does.
bool runRow(std::string_view name, int& value, int initial, int most) {
    const Property& row = property(name);
    return slider(
        row.control.label, value,
        {.min = row.limits.min, .max = double(most), .initial = initial, .help = row.help});
}

bool runRows(Playback& playback, const SceneLayer& layer) {
    const Clip* clip = layer.sheet->findClip(playback.clip);
    const int size = int(clip ? clip->frames.size() : layer.sheet->frames.size());
    int first = std::clamp(playback.first.value_or(0), 0, size - 1);
    int count = std::clamp(playback.count.value_or(size), 1, size - first);
    const bool firstMoved = runRow("playback.first", first, 0, size - 1);
    const bool countMoved = runRow("playback.frames", count, size - first, size - first);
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
    propertyRows(editor, "Playback");
    bool even = playback.fps.has_value();
    if (ownFps && segmented("Timing", even, {"Its own", "Even"},
                            "Whether each frame keeps its own duration.", false)) {
        playback.fps =
            even ? std::optional(std::clamp(std::round(*ownFps), 1.0, kMaxFps)) : std::nullopt;
        apply("Timing");
    }
    if (fold("Range") && runRows(playback, layer)) apply("Range");
}

void drawScroll(Editor& editor, Scroll scroll) {
    Slider spec = sliderOf(property("scroll.speed"));
    for (int axis = 0; axis < 2; ++axis) {
        spec.initial = Scroll().speed[axis];
        spec.enabled = &scroll.on[axis];
        if (slider(axis == 0 ? "U" : "V", scroll.speed[axis], spec))
            editor.editLayer("Scroll", [&](Layer& it) { it.scroll = scroll; });
    }
    if (fold("Tiling and offset")) propertyRows(editor, "Scroll");
}

}  // namespace

void drawPlaybackPanel(App& app) {
    const SceneLayer* layer = playingLayer(app);
    if (!layer) return;
    if (section("Playback", layer->playlists.front().clip)) drawPlayback(app.editor, *layer);
    if (section("Scroll")) drawScroll(app.editor, layer->settings.scroll);
    if (section("Picture")) propertyRows(app.editor, "Picture");
}

}  // namespace zoetrope
