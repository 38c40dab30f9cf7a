#include "sheet/sheet.h"

#include <algorithm>
#include <numeric>

namespace zoetrope {

std::optional<int> Sheet::findFrame(std::string_view name) const {
    const auto found = std::ranges::find(frames, name, &Frame::name);
    if (found == frames.end()) return {};
    return int(found - frames.begin());
}

const Clip* Sheet::findClip(std::string_view name) const {
    auto found = std::ranges::find(clips, name, &Clip::name);
    if (found == clips.end() && !name.empty())
        found = std::ranges::find(clips, name, &Clip::formerName);
    return found == clips.end() ? nullptr : &*found;
}

std::vector<int> frameRun(int first, int count) {
    std::vector<int> frames(count);
    std::iota(frames.begin(), frames.end(), first);
    return frames;
}

Clip makeClip(const Sheet& sheet, std::string name, std::vector<int> frames) {
    Clip clip{std::move(name), std::move(frames)};
    if (std::ranges::all_of(clip.frames, [&](int it) { return sheet.frames[it].duration > 0; })) {
        for (const int frame : clip.frames) clip.durations.push_back(sheet.frames[frame].duration);
    }
    return clip;
}

Clip clipOfAll(const Sheet& sheet, std::string name) {
    return makeClip(sheet, std::move(name), frameRun(0, int(sheet.frames.size())));
}

glm::ivec2 Frame::pagePixel(glm::ivec2 uprightPx) const {
    glm::ivec2 at = uprightPx;
    glm::ivec2 size = trimmedSizePx();
    for (int turn = 0; turn < quarterTurns; ++turn) {
        at = {size.y - 1 - at.y, at.x};
        size = {size.y, size.x};
    }
    for (const int axis : {0, 1}) {
        if (mirrored[axis]) at[axis] = size[axis] - 1 - at[axis];
    }
    return rectPx.origin + at;
}

StoredPixels storedPixels(const ImagePtr& page, const Frame& frame) {
    if (frame.isPlainRect() || frame.rectPx.empty()) return {page, frame.rectPx};
    auto image =
        std::make_shared<Image>(frame.outline ? cropToOutline(*page, frame.rectPx, *frame.outline)
                                              : crop(*page, frame.rectPx));
    const int height = frame.rectPx.size.y;
    for (int y = 0; frame.mirrored.x && y < height; ++y)
        std::reverse(image->row(y), image->row(y + 1));
    for (int y = 0; frame.mirrored.y && y < height / 2; ++y)
        std::swap_ranges(image->row(y), image->row(y + 1), image->row(height - 1 - y));
    return {image, image->bounds()};
}

Image restoreFrame(const Sheet& sheet, const Frame& frame) {
    const auto [image, rectPx] = storedPixels(sheet.pages[frame.page], frame);
    Image restored(frame.sizePx);
    if (frame.quarterTurns == 0) {
        copyPixels(*image, rectPx, restored, frame.trimPx);
        return restored;
    }
    const Frame turned{.rectPx = rectPx, .quarterTurns = frame.quarterTurns};
    const RectPx shown = intersect({frame.trimPx, frame.trimmedSizePx()}, restored.bounds());
    for (int y = shown.origin.y; y < shown.end().y; ++y) {
        for (int x = shown.origin.x; x < shown.end().x; ++x) {
            const glm::ivec2 at = turned.pagePixel(glm::ivec2(x, y) - frame.trimPx);
            restored.at(x, y) = image->at(at.x, at.y);
        }
    }
    return restored;
}

}  // namespace zoetrope
