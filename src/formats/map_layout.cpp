#include "formats/map_layout.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/resample.h"
#include "core/text.h"
#include "formats/frame_names.h"
#include "formats/load.h"

namespace zoetrope {
namespace {

// For each frame of the sheet, the map's; null where it has none.
using Pairs = std::vector<const Frame*>;

// "Run_3_n.png" and "normals/run_n_3.png" both become "run 3".
std::string withoutMapWords(std::string_view name) {
    constexpr std::string_view kOtherWords =
        "alb albedo color colour diffuse png tga ase aseprite map n nm nor norm nrm normal normals "
        "normalmap s spec specular g gloss e em emit emission emissive glow mv motion flow";
    std::string spaced = lowerCase(name);
    std::ranges::replace_if(
        spaced, [](char c) { return std::string_view("_-./()").find(c) != std::string::npos; },
        ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(spaced, ' ')) {
        if (!word.empty() && !isAmong(word, kOtherWords)) words.emplace_back(word);
    }
    return join(words, " ");
}

// Frames that share a key are paired in order.
Pairs pairBy(const Sheet& map, const Sheet& sheet, std::string (*keyOf)(std::string_view)) {
    std::multimap<std::string, const Frame*> waiting;
    for (const Frame& frame : map.frames) waiting.emplace(keyOf(frame.name), &frame);
    Pairs pairs;
    for (const Frame& frame : sheet.frames) {
        const std::string key = keyOf(frame.name);
        const auto found = waiting.lower_bound(key);
        const bool has = found != waiting.end() && found->first == key;
        pairs.push_back(has ? waiting.extract(found).mapped() : nullptr);
    }
    return pairs;
}

Pairs pairFrames(const Sheet& map, const Sheet& sheet) {
    const auto missing = [](const Pairs& pairs) { return std::ranges::count(pairs, nullptr); };
    Pairs pairs = pairBy(map, sheet, [](std::string_view name) { return std::string(name); });
    if (missing(pairs) == 0) return pairs;
    if (Pairs loose = pairBy(map, sheet, withoutMapWords); missing(loose) < missing(pairs))
        pairs = std::move(loose);
    if (missing(pairs) == std::ssize(pairs) && map.frames.size() == pairs.size()) {
        const std::vector<int> order = naturalOrder(map.frames);
        for (size_t rank = 0; const int frame : naturalOrder(sheet.frames))
            pairs[frame] = &map.frames[order[rank++]];
    }
    return pairs;
}

bool liesAlike(const Frame& a, const Frame* b) {
    return b && std::tie(a.page, a.rectPx, a.quarterTurns, a.trimPx, a.mirrored) ==
                    std::tie(b->page, b->rectPx, b->quarterTurns, b->trimPx, b->mirrored);
}

// Writes the map's frame where the sheet has `frame`.
void copyFrame(const Sheet& map, const Frame& from, const Sheet& sheet, const Frame& frame,
               Image& page) {
    Image values = restoreFrame(map, from);
    if (values.sizePx() != frame.sizePx) values = resample(values, values.bounds(), frame.sizePx);
    // Within an outline's rectangle, what is clear belongs to other frames.
    const Image art = frame.outline ? restoreFrame(sheet, frame) : Image();
    const glm::ivec2 sizePx = frame.trimmedSizePx();
    for (int y = 0; y < sizePx.y; ++y) {
        for (int x = 0; x < sizePx.x; ++x) {
            const glm::ivec2 at = frame.trimPx + glm::ivec2(x, y);
            const Rgba value = values.at(at.x, at.y);
            if (frame.outline && art.at(at.x, at.y).a == 0) continue;
            const glm::ivec2 to = frame.pagePixel({x, y});
            if (value != Rgba{}) page.at(to.x, to.y) = value;
        }
    }
}

Sheet rearranged(Sheet map, const Sheet& sheet, Rgba standIn) {
    const Pairs pairs = pairFrames(map, sheet);
    const auto missing = std::ranges::count(pairs, nullptr);
    if (missing > 0) {
        const Frame& first = sheet.frames[std::ranges::find(pairs, nullptr) - pairs.begin()];
        map.notices.push_back(fmt::format("{} has no frame to go with '{}'{}",
                                          map.files[0].filename().string(), first.name,
                                          andMore(missing)));
    }
    if (missing == std::ssize(pairs)) return map;
    if (map.pages.size() == sheet.pages.size() &&
        std::ranges::equal(sheet.frames, pairs, liesAlike))
        return map;

    std::vector<Image> pages;
    for (const ImagePtr& page : sheet.pages)
        std::ranges::fill(pages.emplace_back(page->sizePx()).pixels(), standIn);
    for (size_t index = 0; const Frame& frame : sheet.frames) {
        if (const Frame* from = pairs[index++])
            copyFrame(map, *from, sheet, frame, pages[frame.page]);
    }
    map.pages.clear();
    for (Image& page : pages) map.pages.push_back(std::make_shared<Image>(std::move(page)));
    map.frames = sheet.frames;
    return map;
}

}  // namespace

Result<Sheet> layOutMap(const Sheet& map, const Sheet& sheet, Rgba standIn) {
    if (!map.frames.empty()) return rearranged(map, sheet, standIn);
    const auto descriptor = findDescriptorFor(map.files.front());
    if (!descriptor) return map;
    TRY_ASSIGN(Sheet atlas, loadSheet({*descriptor}));
    return rearranged(std::move(atlas), sheet, standIn);
}

std::vector<ImagePtr> fitPages(const Sheet& map, const Sheet& sheet) {
    std::vector<ImagePtr> pages = map.pages;
    for (size_t i = 0; i < pages.size(); ++i) {
        const glm::ivec2 sizePx = sheet.pages[i]->sizePx();
        if (pages[i]->sizePx() != sizePx)
            pages[i] = std::make_shared<Image>(resample(*pages[i], pages[i]->bounds(), sizePx));
    }
    return pages;
}

}  // namespace zoetrope
