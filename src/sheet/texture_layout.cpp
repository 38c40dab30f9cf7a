#include "sheet/texture_layout.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include "core/resample.h"

namespace zoetrope {
namespace {

// Shelves, tallest first. Frames that share their pixels share their place.
std::optional<TextureLayout> pack(const Sheet& sheet, std::vector<int> frames, int maxSidePx) {
    const auto key = [&](int index) {
        const Frame& frame = sheet.frames[index];
        const auto [origin, size] = frame.rectPx;
        return std::tuple(-size.y, size.x, frame.page, origin.y, origin.x, frame.mirrored.x,
                          frame.mirrored.y, frame.outline ? index : -1);
    };
    std::erase_if(frames, [&](int index) { return sheet.frames[index].rectPx.empty(); });
    std::ranges::sort(frames, {}, key);
    double area = 0;
    int widest = 1;
    for (const int index : frames) {
        const glm::ivec2 size = sheet.frames[index].rectPx.size;
        area += double(size.x) * size.y;
        widest = std::max(widest, size.x);
    }
    const int width = int(std::min<double>(std::sqrt(area) + widest, maxSidePx));

    TextureLayout layout{{1, 1}, true, std::vector<RectPx>(sheet.frames.size())};
    glm::ivec2 next(0);
    int previous = -1;
    for (const int index : frames) {
        const glm::ivec2 size = sheet.frames[index].rectPx.size;
        if (previous >= 0 && key(previous) == key(index)) {
            layout.rects[index] = layout.rects[previous];
            continue;
        }
        if (next.x + size.x > width) next = {0, layout.sizePx.y};
        layout.rects[index] = {next, size};
        next.x += size.x;
        layout.sizePx = {std::max(layout.sizePx.x, next.x),
                         std::max(layout.sizePx.y, next.y + size.y)};
        if (layout.sizePx.x > maxSidePx || layout.sizePx.y > maxSidePx) return {};
        previous = index;
    }
    return layout;
}

}  // namespace

std::optional<TextureLayout> packFrames(const Sheet& sheet, int maxSidePx) {
    return pack(sheet, frameRun(0, int(sheet.frames.size())), maxSidePx);
}

Result<TextureLayout> layOutFrames(const Sheet& sheet, const std::vector<int>& needed,
                                   int maxSidePx) {
    const glm::ivec2 pagePx = sheet.pages.front()->sizePx();
    if (sheet.pages.size() == 1 && std::max(pagePx.x, pagePx.y) <= maxSidePx &&
        std::ranges::all_of(sheet.frames, &Frame::isPlainRect)) {
        TextureLayout layout{.sizePx = pagePx};
        for (const Frame& frame : sheet.frames) layout.rects.push_back(frame.rectPx);
        return layout;
    }
    if (auto layout = packFrames(sheet, maxSidePx)) return std::move(*layout);
    if (auto layout = pack(sheet, needed, maxSidePx)) return std::move(*layout);
    const glm::ivec2 framePx = sheet.frames[needed.front()].sizePx;
    return fail(
        "{} frame(s) of {}x{} do not fit this GPU's largest texture, {}x{}; set a grid, or play "
        "fewer frames",
        needed.size(), framePx.x, framePx.y, maxSidePx, maxSidePx);
}

ImagePtr composeTexture(const Sheet& sheet, const TextureLayout& layout,
                        const std::vector<ImagePtr>& pages) {
    if (!layout.repacked) return pages.front();
    auto texture = std::make_shared<Image>(layout.sizePx);
    for (size_t i = 0; i < sheet.frames.size(); ++i) {
        const Frame& frame = sheet.frames[i];
        if (layout.rects[i].empty()) continue;
        const auto [image, rectPx] = storedPixels(pages[frame.page], frame);
        copyPixels(*image, rectPx, *texture, layout.rects[i].origin);
    }
    return texture;
}

RectPx rectAtLevel(const RectPx& rect, int level) {
    return {rect.origin >> level, (rect.end() >> level) - (rect.origin >> level)};
}

int topLevelOf(const RectPx& rect) {
    return rect.empty() ? 0 : int(std::bit_width(unsigned(std::min(rect.size.x, rect.size.y)))) - 1;
}

void reduceFrame(const Image& page, const RectPx& from, const RectPx& rect, bool premultiplied,
                 const std::function<void(int, const RectPx&, const Image&)>& take) {
    Image reduced;
    for (int level = 1; level <= topLevelOf(rect); ++level) {
        const RectPx target = rectAtLevel(rect, level);
        reduced = level == 1 ? resample(page, from, target.size, premultiplied)
                             : resample(reduced, reduced.bounds(), target.size, premultiplied);
        take(level, target, reduced);
    }
}

}  // namespace zoetrope
