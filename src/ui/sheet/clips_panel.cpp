// The left column's lists of clips and of frames.
#include <algorithm>
#include <numeric>

#include "core/text.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/showing.h"
#include "ui/state/sheet_edits.h"

namespace zoetrope {
namespace {

// Draws only the lines that are in view. It scrolls to `follow`, if that is given.
void scrollingList(const char* id, int count, float roomPx, std::optional<int> follow,
                   const std::function<void(int)>& drawLine) {
    const float linePx = ImGui::GetFrameHeight();
    const float mostPx = std::max(std::floor(roomPx / linePx), 4.0f) * linePx;
    ImGui::BeginChild(id, {0, std::clamp(float(count) * linePx, 1.0f, mostPx)});
    if (follow) {
        const float top = float(*follow) * linePx;
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + linePx - mostPx), top));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(count, linePx);
    while (clipper.Step()) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            ImGui::PushID(line);
            drawLine(line);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

// What is left of the column above the layers.
float roomForListsPx(const App& app) {
    const auto layers = float(app.editor.scene().layers.size());
    return ImGui::GetContentRegionAvail().y - px(72) - ImGui::GetFrameHeightWithSpacing() * layers;
}

// Its place among the sheet's clips, or their count while a run or a single frame shows.
int playingClip(const SceneLayer& layer) {
    const std::vector<Clip>& clips = layer.sheet->clips;
    return int(std::ranges::find(clips, layer.playlists.front().clip, &Clip::name) - clips.begin());
}

void chooseClip(Editor& editor, const Clip& clip) {
    editor.editLayer("Clip", [&](Layer& it) { playClip(it, clip.name); });
    editor.playing = true;
}

bool spanRows(Clip& clip, const Sheet& sheet) {
    auto [first, last] = std::ranges::minmax(clip.frames);
    Slider spec{.max = double(sheet.frames.size() - 1),
                .help = "Counted over the whole sheet, from 0."};
    if (slider("From frame", first, spec)) last = std::max(first, last);
    if (slider("To frame", last, spec)) first = std::min(first, last);
    if (first == std::ranges::min(clip.frames) && last == std::ranges::max(clip.frames))
        return false;
    clip.frames.resize(last - first + 1);
    std::iota(clip.frames.begin(), clip.frames.end(), first);
    if (!clip.durations.empty()) clip.durations.resize(clip.frames.size(), clip.durations.back());
    return true;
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
    if (slider(
            "Frame", place,
            {.min = 1, .max = double(clip.frames.size()), .help = "Which of its frames to time."}))
        showFrame(editor, clip.frames[place - 1]);
    changed |=
        durationRow("This frame", durations[place - 1], "How long the frame that shows is held.");
    // The frame must not move on under the slider.
    if (ImGui::IsMouseDown(0) && changed) editor.playing = false;
    if (changed) clip.durations = std::move(durations);
    return changed;
}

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

class ClipsPanel : public Panel {
public:
    void addActions(App& app, std::vector<Action>& actions) override {
        const SceneLayer* layer = playingLayer(app);
        const auto move = [&app](int by) {
            return [&app, by] {
                const SceneLayer& shown = *playingLayer(app);
                const int count = int(shown.sheet->clips.size());
                chooseClip(app.editor,
                           shown.sheet->clips[(playingClip(shown) + by + count) % count]);
            };
        };
        actions.push_back(
            {Menu::Play, 2, {}, "Previous clip", "Up", layer != nullptr, false, move(-1)});
        actions.push_back(
            {Menu::Play, 2, {}, "Next clip", "Down", layer != nullptr, false, move(1)});
    }

    void drawLeftColumn(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        if (!layer || !section("Clips", true)) return;
        const std::vector<Clip>& clips = layer->sheet->clips;
        const int playing = playingClip(*layer);
        const bool moved = std::exchange(followed_, playing) != playing;
        // The buttons follow it, and for an atlas the frames.
        const float roomPx = roomForListsPx(app) - ImGui::GetFrameHeightWithSpacing();
        scrollingList(
            "clips", int(clips.size()), layer->sheet->grid ? roomPx : 0.4f * roomPx,
            moved ? std::optional(playing) : std::nullopt, [&](int line) {
                const Clip& clip = clips[line];
                if (listItem(clip.name, line == playing, std::to_string(clip.frames.size())))
                    chooseClip(app.editor, clip);
            });
        drawButtons(app.editor, *layer, playing < int(clips.size()) ? &clips[playing] : nullptr);
    }

private:
    static void drawButtons(Editor& editor, const SceneLayer& layer, const Clip* clip) {
        const bool added = iconButton(icon::kAdd, "New clip of the frames that are playing");
        if (added) editor.editLayer("New clip", [&](Layer& it) { addClip(it, layer); });
        ImGui::SameLine(0, px(2));
        ImGui::BeginDisabled(!clip);
        const bool opened = iconButton(icon::kEdit, "Rename or time this clip");
        ImGui::EndDisabled();
        const glm::vec2 below(ImGui::GetWindowPos().x + px(8), ImGui::GetItemRectMax().y + px(4));

        const ClipEdit* edit = clip ? findClipEdit(layer.settings, clip->name) : nullptr;
        const bool isOwn = edit && edit->replaces.empty();
        if (edit) {
            ImGui::SameLine(0, px(2));
            if (iconButton(isOwn ? icon::kDelete : icon::kReset,
                           isOwn ? "Delete this clip" : "Reset this clip"))
                editor.editLayer(isOwn ? "Delete clip" : "Reset clip",
                                 [&](Layer& it) { dropClipEdit(it, clip->name); });
        }

        if (added || opened) ImGui::OpenPopup("clip");
        if (!ImGui::IsPopupOpen("clip")) return;
        ImGui::SetNextWindowPos(im(below));
        ImGui::SetNextWindowSize({px(330), 0});
        if (!ImGui::BeginPopup("clip")) return;
        setControlScope("Clip");
        if (clip && !added) drawClipEditor(editor, layer, *clip);
        ImGui::EndPopup();
    }

    int followed_ = 0;
};

class FramesPanel : public Panel {
public:
    void drawLeftColumn(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        // A grid's frames are only numbers, and the Sheet tab shows them better.
        if (!layer || layer->sheet->grid) return;
        const std::vector<Frame>& frames = layer->sheet->frames;
        if (!section("Frames", true, std::to_string(frames.size()))) return;
        if (searchBox("Search", query_) || searched_.lock() != layer->sheet) search(layer->sheet);
        if (matches_.empty()) return paragraph("No frame has that in its name.");
        const int shown = app.editor.playing && !layer->settings.playback.heldFrame
                              ? -1
                              : shownFrame(*layer, app.editor.moment);
        scrollingList("frames", int(matches_.size()), roomForListsPx(app), {}, [&](int line) {
            const int frame = matches_[line];
            if (listItem(frames[frame].name, frame == shown)) showFrame(app.editor, frame);
        });
    }

private:
    void search(const SheetPtr& sheet) {
        searched_ = sheet;
        matches_.clear();
        const std::string wanted = lowerCase(trim(query_));
        for (int frame = 0; frame < int(sheet->frames.size()); ++frame) {
            if (lowerCase(sheet->frames[frame].name).find(wanted) != std::string::npos)
                matches_.push_back(frame);
        }
    }

    std::string query_;
    std::weak_ptr<const Sheet> searched_;
    std::vector<int> matches_;
};

}  // namespace

std::unique_ptr<Panel> makeClipsPanel() {
    return std::make_unique<ClipsPanel>();
}

std::unique_ptr<Panel> makeFramesPanel() {
    return std::make_unique<FramesPanel>();
}

}  // namespace zoetrope
