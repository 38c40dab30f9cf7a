// What Aseprite adds to TexturePacker's JSON: tags, slices and the names of layers.
#include <algorithm>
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

Result<Tag> readTag(const Json& entry) {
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
    return Tag{name, *first, *last, *direction, std::max(entry["repeat"].integer().value_or(0), 0)};
}

Slice readSlice(const Json& entry) {
    const auto pair = [](const Json& object, const char* first, const char* second) {
        return glm::ivec2(object[first].integer().value_or(0),
                          object[second].integer().value_or(0));
    };
    Slice slice{entry["name"].text().value_or("")};
    for (const Json& key : entry["keys"].items()) {
        slice.keys.push_back({key["frame"].integer().value_or(0),
                              {pair(key["bounds"], "x", "y"), pair(key["bounds"], "w", "h")}});
        if (key["pivot"].isObject()) slice.keys.back().pivotPx = pair(key["pivot"], "x", "y");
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
        TRY_ASSIGN(data.tags.emplace_back(), readTag(entry));
    }
    for (const Json& entry : meta["slices"].items()) data.slices.push_back(readSlice(entry));
    for (const Json& entry : meta["layers"].items())
        data.layers.push_back(entry["name"].text().value_or(""));
    data.tagsSkipEmptyFrames = renumbersTags(meta["version"].text().value_or(""));
    return {};
}

}  // namespace zoetrope
