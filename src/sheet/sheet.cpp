#include "sheet/sheet.h"

#include <algorithm>

namespace zoetrope {

std::optional<int> Sheet::findFrame(std::string_view name) const {
    const auto found = std::ranges::find(frames, name, &Frame::name);
    if (found == frames.end()) return {};
    return int(found - frames.begin());
}

const Clip* Sheet::findClip(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? nullptr : &*found;
}

Image restoreFrame(const Sheet& sheet, const Frame& frame) {
    const Image& page = *sheet.pages[frame.page];
    Image restored(frame.sizePx);
    if (frame.quarterTurns == 0) {
        copyPixels(page, frame.rectPx, restored, frame.trimPx);
        return restored;
    }
    const RectPx shown = intersect({frame.trimPx, frame.trimmedSizePx()}, restored.bounds());
    for (int y = shown.origin.y; y < shown.end().y; ++y) {
        for (int x = shown.origin.x; x < shown.end().x; ++x) {
            glm::ivec2 at = glm::ivec2(x, y) - frame.trimPx;
            glm::ivec2 size = frame.trimmedSizePx();
            for (int turn = 0; turn < frame.quarterTurns; ++turn) {
                at = {size.y - 1 - at.y, at.x};
                size = {size.y, size.x};
            }
            at += frame.rectPx.origin;
            restored.at(x, y) = page.at(at.x, at.y);
        }
    }
    return restored;
}

}  // namespace zoetrope
