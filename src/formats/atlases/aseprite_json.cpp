// What Aseprite adds to TexturePacker's JSON: tags, which count frames in file order.
#include <algorithm>
#include <functional>

#include "core/names.h"
#include "core/text.h"
#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

// An editor that sorts keys puts "hero 10" before "hero 2", which Aseprite itself never does.
void undoKeySorting(std::vector<Region>& regions) {
    if (regions.empty() || regions[0].durationMs == 0) return;
    const auto clip = clipNameOf(regions[0].name);
    const auto ofThatClip = [&](const Region& region) { return clipNameOf(region.name) == clip; };
    const bool sorted =
        std::ranges::adjacent_find(regions, std::greater_equal(), &Region::name) == regions.end();
    if (clip && sorted && std::ranges::all_of(regions, ofThatClip)) {
        std::ranges::sort(regions, naturalLess, &Region::name);
    }
}

}  // namespace

Result<void> readAsepriteTags(const Json& root, Atlas& atlas) {
    if (root["frames"].isObject()) undoKeySorting(atlas.regions);
    for (const Json& entry : root["meta"]["frameTags"].items()) {
        const std::string name = entry["name"].text().value_or("");
        const auto first = entry["from"].integer();
        const auto last = entry["to"].integer();
        if (!first || !last)
            return fail("tag '{}' needs whole numbers as \"from\" and \"to\"", name);
        const std::string word = entry["direction"].text().value_or("forward");
        const auto direction = fromName<Direction>(lowerCase(trim(word)));
        if (!direction) {
            return fail("tag '{}' has the direction '{}', not one of {}", name, word,
                        choicesOf<Direction>());
        }
        atlas.tags.push_back(
            {name, *first, *last, *direction, entry["repeat"].integer().value_or(0)});
    }
    return {};
}

}  // namespace zoetrope
