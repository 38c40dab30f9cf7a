// The left column's list of clips.
#include <algorithm>

#include "editor/edits/sheet_edits.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/clip_editor.h"
#include "ui/sheet/lists.h"
#include "ui/sheet/showing.h"

namespace zoetrope {
namespace {

// Its place among the sheet's clips, or their count while a run or a single frame shows.
int playingClip(const SceneLayer& layer) {
    const std::vector<Clip>& clips = layer.sheet->clips;
    return int(std::ranges::find(clips, layer.playlists.front().clip, &Clip::name) - clips.begin());
}

void chooseClip(Editor& editor, const Clip& clip) {
    editor.editLayer("Clip", [&](Layer& it) { playClip(it, clip.name); });
    editor.playing = true;
}

class ClipsPanel : public Panel {
public:
    void addActions(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        const auto move = [&app](int by) {
            return [&app, by] {
                const SceneLayer& shown = *playingLayer(app);
                const int count = int(shown.sheet->clips.size());
                chooseClip(app.editor,
                           shown.sheet->clips[(playingClip(shown) + by + count) % count]);
            };
        };
        app.menu(Menu::Play, 2).add("Previous clip", "Up", move(-1)).enabled = layer;
        app.menu(Menu::Play, 2).add("Next clip", "Down", move(1)).enabled = layer;
    }

    void drawLeftColumn(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        if (!layer || !section("Clips")) return;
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
    void drawButtons(Editor& editor, const SceneLayer& layer, const Clip* clip) {
        const bool added = iconButton(icon::kAdd, "New clip of the frames that are playing");
        if (added) editor.editLayer("New clip", [&](Layer& it) { addClip(it, layer); });
        ImGui::SameLine(0, px(2));
        ImGui::BeginDisabled(!clip);
        const bool opened = iconButton(icon::kEdit, "Rename or time this clip");
        ImGui::EndDisabled();
        const glm::vec2 below(ImGui::GetWindowPos().x + px(8), itemMax().y + px(4));

        const ClipEdit* edit = clip ? findClipEdit(layer.settings, clip->name) : nullptr;
        const bool isOwn = edit && edit->replaces.empty();
        if (edit) {
            ImGui::SameLine(0, px(2));
            if (iconButton(isOwn ? icon::kDelete : icon::kReset,
                           isOwn ? "Delete this clip" : "Reset this clip"))
                editor.editLayer(isOwn ? "Delete clip" : "Reset clip",
                                 [&](Layer& it) { dropClipEdit(it, clip->name); });
        }

        if (added || opened) {
            ImGui::OpenPopup("clip");
            focusesName_ = true;
        }
        if (!ImGui::IsPopupOpen("clip")) return;
        ImGui::SetNextWindowPos(im(below));
        ImGui::SetNextWindowSize({px(330), 0});
        if (!ImGui::BeginPopup("clip")) return;
        setControlScope("Clip");
        // A new clip is there from the next frame on.
        if (clip && !added) {
            if (std::exchange(focusesName_, false)) focusNextField();
            drawClipEditor(editor, layer, *clip);
        }
        ImGui::EndPopup();
    }

    int followed_ = 0;
    bool focusesName_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeClipsPanel() {
    return std::make_unique<ClipsPanel>();
}

}  // namespace zoetrope
