// The transport, and the strip of frames that scrubs.
#include <glm/common.hpp>

#include <algorithm>

#include "ui/gui/widgets.h"
#include "ui/sheet/showing.h"
#include "ui/sheet/thumbnails.h"

namespace zoetrope {
namespace {

int stepAt(const Playlist& playlist, double phase) {
    const auto& ticks = playlist.startTicks;
    return int(std::upper_bound(ticks.begin() + 1, ticks.end() - 1, phase * ticks.back()) -
               ticks.begin()) -
           1;
}

bool isHeld(const SceneLayer* layer) {
    return layer && layer->settings.playback.heldFrame;
}

// Play lets go of a held frame, unless it is part of something that moves, such as flowing water.
bool standsStill(const App& app) {
    const SceneLayer* layer = playingLayer(app);
    return isHeld(layer) && app.editor.scene().layers.size() == 1 && layer->shape->isSingle &&
           layer->settings.scroll.on == glm::bvec2(false);
}

// A clip that plays once has come to its end, and nothing else moves.
bool hasRunOut(const App& app) {
    const SceneLayer* layer = playingLayer(app);
    if (!layer || layer->playlists.front().size() == 1 || !layer->playlists.front().once)
        return false;
    return positionOf(*layer, app.editor.moment).step == layer->playlists.front().size() - 1 &&
           !nextChange(app.editor.scene(), app.editor.moment);
}

void togglePlaying(App& app) {
    if (!standsStill(app)) return app.editor.togglePlaying();
    app.editor.editLayer("Play clip", [](Layer& it) { it.playback.heldFrame.reset(); });
    app.editor.playing = true;
}

// From a frame that is held alone, it goes through the whole sheet.
void stepBy(App& app, int by) {
    const SceneLayer* layer = playingLayer(app);
    if (!layer) return;
    const int count = int(layer->sheet->frames.size());
    if (isHeld(layer))
        return showFrame(app.editor, (shownFrame(*layer, app.editor.moment) + by + count) % count);
    app.editor.showStep(positionOf(*layer, app.editor.moment).step + by);
}

void goToEnd(App& app, bool last) {
    if (const SceneLayer* layer = playingLayer(app))
        app.editor.showStep(last ? layer->playlists.front().size() - 1 : 0);
}

void drawTransport(App& app, const SceneLayer& layer) {
    const bool plays = app.editor.playing && !standsStill(app) && !hasRunOut(app);
    if (iconButton(icon::kPrevious, "First frame", false, "Home")) goToEnd(app, false);
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::kBack, "Previous frame", false, "Left")) stepBy(app, -1);
    ImGui::SameLine(0, px(2));
    if (button(fmt::format("{}###play", plays ? icon::kPause : icon::kPlay),
               "Play or pause  (Space)", Emphasis::Primary, px(40)))
        togglePlaying(app);
    noteControl("Playing", plays ? "on" : "off");
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::kForward, "Next frame", false, "Right")) stepBy(app, 1);
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::kNext, "Last frame", false, "End")) goToEnd(app, true);

    const Playlist& playlist = layer.playlists.front();
    const int step = positionOf(layer, app.editor.moment).step;
    const std::string& name = layer.sheet->frames[playlist.steps[step].frame].name;
    const std::string place =
        isHeld(&layer) ? "Held" : fmt::format("{} / {}", step + 1, playlist.size());
    const std::string time =
        playlist.ticksPerSecond == 0 || playlist.size() == 1
            ? ""
            : fmt::format("{:.2f} / {:.2f} s", toSeconds(playlist.startOf(step)),
                          toSeconds(playlist.startOf(playlist.size())));
    const glm::vec2 at(itemMax().x + px(14), itemMin().y + px(4));
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - px(10);
    // Room for the widest count keeps the name from jumping.
    const float nameLeft =
        at.x + px(9) * float(fmt::format("{0} / {0}", playlist.size()).size()) + px(6);
    drawText(at, theme::kText, place);
    const float spareRoomPx = right - nameLeft - textSize(time).x - px(12);
    if (spareRoomPx > px(40))
        drawText({nameLeft, at.y}, theme::kFaint,
                 ellipsized(layer.sheet->grid ? "index " + name : name, spareRoomPx));
    if (spareRoomPx > 0) drawText({right - textSize(time).x, at.y}, theme::kFaint, time);
    noteControl("Step", place);
    noteControl("Frame", name);
}

class TimelinePanel : public Panel {
public:
    void addActions(App& app) override {
        app.menu(Menu::Play, 0).add("Play or pause", "Space", [&app] { togglePlaying(app); });
        const MenuGroup steps = app.menu(Menu::Play, 1);
        steps.add("Previous frame", "Left", [&app] { stepBy(app, -1); });
        steps.add("Next frame", "Right", [&app] { stepBy(app, 1); });
        steps.add("First frame", "Home", [&app] { goToEnd(app, false); });
        steps.add("Last frame", "End", [&app] { goToEnd(app, true); });
    }

    void drawTimeline(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        if (!layer) return;
        drawTransport(app, *layer);
        const Playlist& playlist = layer->playlists.front();
        min_ = vec(ImGui::GetCursorScreenPos());
        size_ = glm::max(vec(ImGui::GetContentRegionAvail()), 1.0f);
        const double steps = playlist.size();
        lengthPx_ = std::clamp<double>(size_.x, steps * px(40), steps * px(96));
        const bool scrolls = lengthPx_ > size_.x;
        if (scrolls) size_.y = std::max(size_.y - px(9), 1.0f);

        scrub(app.editor, playlist);
        if (scrolls) drawOverview(app.editor, playlist);
        const int step = positionOf(*layer, app.editor.moment).step;
        follow(playlist, step);
        drawCells(playlist, step);
        thumbnails_.makeMissing(app.editor.jobs, *layer, int(std::max(size_.y - px(6), 1.0f)));
    }

private:
    void scrub(Editor& editor, const Playlist& playlist) {
        ImGui::InvisibleButton("strip", im(size_));
        noteControl("Timeline", min_,
                    min_ + glm::vec2(std::min<double>(size_.x, lengthPx_), size_.y));
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemHovered()) scrollPx_ -= (io.MouseWheel + io.MouseWheelH) * px(120);
        if (!ImGui::IsItemActive()) return;
        // Held past either end, it scrolls on.
        const float x = io.MousePos.x - min_.x;
        const float inside = std::clamp(x, 0.0f, size_.x);
        scrollPx_ += (x - inside) * std::min(io.DeltaTime, 0.05f) * 12;
        if (x != inside && lengthPx_ > size_.x) wakeAfter();
        seek(editor, playlist, (scrollPx_ + inside) / lengthPx_);
        followed_ = positionOf(*editor.layer(), editor.moment).step;
    }

    static void seek(Editor& editor, const Playlist& playlist, double phase) {
        const int step = stepAt(playlist, phase);
        const double from = playlist.phaseOf(step);
        editor.playing = false;
        seekStep(*editor.layer(), editor.moment, step,
                 std::clamp((phase - from) / (playlist.phaseOf(step, 1) - from), 0.0, 0.999));
    }

    // The whole of a long clip, as a bar.
    void drawOverview(Editor& editor, const Playlist& playlist) {
        const glm::vec2 min = min_ + glm::vec2(0, size_.y + px(4));
        ImGui::SetCursorScreenPos({min.x, min.y - px(4)});
        ImGui::InvisibleButton("overview", {size_.x, px(13)});
        noteControl("Timeline overview");
        if (ImGui::IsItemActive())
            seek(editor, playlist, (ImGui::GetMousePos().x - min.x) / size_.x);
        const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
        const float thumbPx = std::max(float(size_.x * size_.x / lengthPx_), px(12));
        const float left = std::floor(
            float(std::clamp(scrollPx_ / (lengthPx_ - size_.x), 0.0, 1.0)) * (size_.x - thumbPx));
        fillRect(min, min + glm::vec2(size_.x, px(5)), theme::kControl, px(2));
        fillRect(min + glm::vec2(left, 0), min + glm::vec2(left + thumbPx, px(5)),
                 hot ? theme::kAccent : theme::kFaint, px(2));
    }

    // It turns a page at a time, which is easier on the eye than sliding.
    void follow(const Playlist& playlist, int step) {
        const double left = playlist.phaseOf(step) * lengthPx_;
        const double right = playlist.phaseOf(step, 1) * lengthPx_;
        if (std::exchange(followed_, step) != step) {
            if (right > scrollPx_ + size_.x) scrollPx_ = left;
            if (left < scrollPx_) scrollPx_ = std::min(left, right - size_.x);
        }
        scrollPx_ = std::clamp(scrollPx_, 0.0, std::max(lengthPx_ - size_.x, 0.0));
    }

    void drawCells(const Playlist& playlist, int current) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(im(min_), im(min_ + size_), true);
        const auto startOf = [&](int step, double fraction) {
            return min_.x +
                   float(std::round(playlist.phaseOf(step, fraction) * lengthPx_ - scrollPx_));
        };
        for (int step = stepAt(playlist, scrollPx_ / lengthPx_); step < playlist.size();) {
            const glm::vec2 min(startOf(step, 0), min_.y);
            if (min.x >= min_.x + size_.x) break;
            const glm::vec2 max(std::max(startOf(step, 1) - px(2), min.x + 1), min_.y + size_.y);
            fillRect(min, max, step == current ? theme::kSelected : theme::kControl, px(3));
            drawThumbnail(playlist.steps[step].frame, min, max);
            if (step == current) strokeRect(min, max, theme::kAccent, px(2), px(3));
            // Frames too brief to see are passed over.
            step = std::max(step + 1,
                            stepAt(playlist, (min.x - min_.x + px(3) + scrollPx_) / lengthPx_));
        }
        list.PopClipRect();
    }

    void drawThumbnail(int frame, glm::vec2 min, glm::vec2 max) {
        const float roomPx = max.x - min.x - px(2);
        const Thumbnails::Thumbnail* thumbnail = roomPx > px(8) ? thumbnails_.find(frame) : nullptr;
        if (!thumbnail) return;
        // A narrow cell shows its middle.
        const glm::vec2 wholePx = thumbnail->texture.sizePx();
        const glm::vec2 cutPx(std::ceil(std::max(wholePx.x - roomPx, 0.0f) / 2), 0);
        const glm::vec2 corner = glm::floor((min + max - wholePx) / 2.0f);
        drawImage(thumbnail->texture.name(), corner + cutPx, corner + wholePx - cutPx,
                  {.uvMin = cutPx / wholePx,
                   .uvMax = 1.0f - cutPx / wholePx,
                   .version = thumbnail->version});
    }

    Thumbnails thumbnails_;
    glm::vec2 min_{0};
    glm::vec2 size_{1};
    double lengthPx_ = 1;
    double scrollPx_ = 0;
    int followed_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeTimelinePanel() {
    return std::make_unique<TimelinePanel>();
}

}  // namespace zoetrope
