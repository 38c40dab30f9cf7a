// The left column's list of an atlas's frames.
#include "core/text.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/lists.h"
#include "ui/sheet/showing.h"

namespace zoetrope {
namespace {

class FramesPanel : public Panel {
public:
    void drawLeftColumn(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        // A grid's frames are only numbers, and the Sheet tab shows them better.
        if (!layer || layer->sheet->grid) return;
        const std::vector<Frame>& frames = layer->sheet->frames;
        if (!section("Frames", std::to_string(frames.size()))) return;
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

std::unique_ptr<Panel> makeFramesPanel() {
    return std::make_unique<FramesPanel>();
}

}  // namespace zoetrope
