// What Aseprite adds to TexturePacker's JSON: tags, slices and the names of layers.
#include <algorithm>
#include <climits>
#include <cmath>
#include <functional>

#include "core/names.h"
#include "core/text.h"
#include "formats/atlases/atlas.h"
#include "formats/frame_names.h"

namespace zoetrope {
namespace {

// An editor that sorts keys puts "hero 10" before "hero 2", which Aseprite itself never does.
void undoKeySorting(std::vector<Region>& regions) {
    if (regions.empty() || regions[0].durationMs == 0 ||
        std::ranges::adjacent_find(regions, std::greater_equal(), &Region::name) != regions.end())
        return;
    const auto clipOf = [](const Region& region) {
        return splitFrameName(region.name).value_or(NumberedName{region.name}).clip;
    };
    for (auto first = regions.begin(); first != regions.end();) {
        const std::string clip = clipOf(*first);
        const auto end = std::find_if(first, regions.end(),
                                      [&](const Region& it) { return clipOf(it) != clip; });
        std::ranges::sort(first, end, naturalLess, &Region::name);
        first = end;
    }
}

Result<Tag> readTag(const Json& entry, std::vector<std::string>& notices) {
    const std::string name = entry["name"].text().value_or("");
    const auto first = entry["from"].integer();
    const auto last = entry["to"].integer();
    if (!first || !last) return fail("tag '{}' needs whole numbers as \"from\" and \"to\"", name);
    const std::string word = entry["direction"].text().value_or("forward");
    const auto direction = fromName<Direction>(lowerCase(trim(word)));
    if (!direction) {
        return fail("tag '{}' has the direction '{}', not one of {}", name, word,
                    choicesOf<Direction>());
    }
    const int repeats = entry["repeat"].isNull() ? 0 : entry["repeat"].integer().value_or(-1);
    if (repeats < 0) {
        notices.push_back(
            fmt::format("tag '{}' needs a whole number as \"repeat\", so it loops for ever", name));
    }
    return Tag{name, *first, *last, *direction, std::max(repeats, 0)};
}

Result<Slice> readSlice(const Json& entry) {
    Slice slice{entry["name"].text().value_or("")};
    for (const Json& key : entry["keys"].items()) {
        const glm::dvec2 cornerPx = pairIn(key["bounds"], "x", "y", 0);
        const glm::dvec2 sizePx = pairIn(key["bounds"], "w", "h", 0);
        const glm::dvec2 pivotPx = pairIn(key["pivot"], "x", "y", 0);
        const auto frame = key["frame"].isNull() ? 0 : key["frame"].integer();
        const auto isPlace = [](glm::dvec2 it) {
            return std::abs(it.x) + std::abs(it.y) < INT_MAX;
        };
        if (!frame || !isPlace(cornerPx) || !isPlace(sizePx) || !isPlace(pivotPx))
            return fail("slice '{}' has a frame, bounds or pivot that cannot be read", slice.name);
        // Bounds between pixels are rounded down, and the pivot stays where it was.
        const glm::dvec2 wholePx(std::floor(cornerPx.x), std::floor(cornerPx.y));
        slice.keys.push_back({*frame, {wholePx, sizePx}});
        if (key["pivot"].isObject()) slice.keys.back().pivotPx = pivotPx + cornerPx - wholePx;
    }
    return slice;
}

// Aseprite began to renumber tags in 1.2.14 (its issue 2116) and stopped after 1.2.34 (issue 3210).
bool renumbersTags(std::string_view version) {
    if (!version.starts_with("1.2.")) return false;
    const int patch = parseInteger(version.substr(4, 2)).value_or(0);
    return patch >= 14 && patch <= 34;
}

}  // namespace

Result<void> readAsepriteData(const Json& root, Atlas& atlas) {
    if (root["frames"].isObject()) undoKeySorting(atlas.regions);
    const Json& meta = root["meta"];
    AsepriteData& data = atlas.aseprite;
    for (const Json& entry : meta["frameTags"].items()) {
        TRY_ASSIGN(data.tags.emplace_back(), readTag(entry, atlas.notices));
    }
    for (const Json& entry : meta["slices"].items()) {
        TRY_ASSIGN(data.slices.emplace_back(), readSlice(entry));
    }
    for (const Json& entry : meta["layers"].items())
        data.layers.push_back(entry["name"].text().value_or(""));
    data.tagsSkipEmptyFrames = renumbersTags(meta["version"].text().value_or(""));
    return {};
}

}  // namespace zoetrope
