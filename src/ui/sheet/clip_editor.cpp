#include "ui/sheet/clip_editor.h"

#include <algorithm>
#include <numeric>

#include "core/text.h"
#include "editor/edits/sheet_edits.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/showing.h"

namespace zoetrope {
namespace {

void spanRows(Clip& clip, const Sheet& sheet) {
    auto [first, last] = std::ranges::minmax(clip.frames);
    Slider spec{.max = double(sheet.frames.size() - 1),
                .help = "Counted over the whole sheet, from 0."};
    if (slider("From frame", first, spec)) last = std::max(first, last);
    if (slider("To frame", last, spec)) first = std::min(first, last);
    if (first == std::ranges::min(clip.frames) && last == std::ranges::max(clip.frames)) return;
    clip.frames.resize(last - first + 1);
    std::iota(clip.frames.begin(), clip.frames.end(), first);
    if (!clip.durations.empty()) clip.durations.resize(clip.frames.size(), clip.durations.back());
}

bool durationRows(Clip& clip, Editor& editor, const SceneLayer& layer) {
    const double fps = std::abs(layer.settings.playback.fps.value_or(kDefaultFps));
    std::vector<Nanos> durations = clip.durations;
    durations.resize(clip.frames.size(), fromSeconds(1 / std::max(fps, 0.1)));
    const auto durationRow = [](const char* label, Nanos& duration, const char* help) {
        int milliseconds = int((duration + kMillisecond / 2) / kMillisecond);
        if (!slider(label, milliseconds,
                    {.min = 10,
                     .max = 1000,
                     .unit = "ms",
                     .help = help,
                     .curve = 2,
                     .least = 1,
                     .most = 60'000}))
            return false;
        duration = milliseconds * kMillisecond;
        return true;
    };
    Nanos each =
        std::accumulate(durations.begin(), durations.end(), Nanos(0)) / Nanos(durations.size());
    bool changed = durationRow("Every frame", each, "Gives all of the clip's frames one duration.");
    if (changed) std::ranges::fill(durations, each);

    const auto shown = std::ranges::find(clip.frames, shownFrame(layer, editor.moment));
    int place = shown == clip.frames.end() ? 1 : int(shown - clip.frames.begin()) + 1;
    if (slider("Position", place,
               {.min = 1,
                .max = double(clip.frames.size()),
                .help = "Which of its frames to time, as the timeline counts."}))
        showFrame(editor, clip.frames[place - 1]);
    changed |=
        durationRow("This frame", durations[place - 1], "How long the frame that shows is held.");
    // The frame must not move on while its duration is dragged or typed.
    if (ImGui::IsItemActive()) editor.playing = false;
    if (changed) clip.durations = std::move(durations);
    return changed;
}

}  // namespace

void drawClipEditor(Editor& editor, const SceneLayer& layer, const Clip& before) {
    Clip clip = before;
    if (textRow("Name", clip.name)) {
        const std::string typed(trim(clip.name));
        clip.name =
            typed.empty() || typed == before.name ? before.name : freeClipName(*layer.sheet, typed);
    }
    combo("Direction", clip.direction,
          {"Forward", "Reverse", "Ping-pong", "Ping-pong, from the end"});
    spanRows(clip, *layer.sheet);
    subheading("Timing");
    const bool timed = durationRows(clip, editor, layer);
    if (clip == before) return;
    editor.editLayer("Edit clip", [&](Layer& it) {
        changeClip(it, before, clip);
        playClip(it, clip.name);
        if (timed) it.playback.fps.reset();
    });
}

}  // namespace zoetrope
