// Sparrow and Starling XML, which Adobe Animate and Kenney's packs also write. The attributes are
// those of Starling's TextureAtlas and Flixel's FlxAtlasFrames.
#include <pugixml.hpp>

#include <map>

#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

Region readSubTexture(const pugi::xml_node& node) {
    const auto pair = [&](const char* first, const char* second) {
        return glm::dvec2(numberIn(node, first, 0), numberIn(node, second, 0));
    };
    const bool rotated = flagIn(node, "rotated");
    // Unlike in other formats, the size is the one on the page. Animate's "Sparrow v1" has w and h.
    const glm::dvec2 storedPx(numberIn(node, "width", numberIn(node, "w")),
                              numberIn(node, "height", numberIn(node, "h")));
    Region region{.name = node.attribute("name").value(),
                  .cornerPx = pair("x", "y"),
                  .sizePx = rotated ? glm::dvec2(storedPx.y, storedPx.x) : storedPx,
                  .quarterTurns = rotated,
                  .trimPx = -pair("frameX", "frameY"),
                  .flip = {flagIn(node, "flipX"), flagIn(node, "flipY")}};
    const glm::dvec2 sourcePx = pair("frameWidth", "frameHeight");
    // One that is not a number is kept, to be refused by name.
    const bool isUnset = sourcePx.x <= 0 || sourcePx.y <= 0;
    if (!isUnset) region.sourcePx = sourcePx;
    if (node.attribute("pivotX") || node.attribute("pivotY"))
        region.pivotPx = pair("pivotX", "pivotY");
    return region;
}

// Animate gives the pivot with a symbol's first frame only. A frame's name is the symbol's and
// four digits.
void sharePivots(std::vector<Region>& regions) {
    const auto symbolOf = [](const Region& region) {
        const size_t digitsAt = region.name.find_last_not_of("0123456789") + 1;
        const size_t digits = std::min<size_t>(region.name.size() - digitsAt, 4);
        return region.name.substr(0, region.name.size() - digits);
    };
    std::map<std::string, glm::dvec2> pivots;
    for (const Region& region : regions) {
        if (region.pivotPx) pivots.try_emplace(symbolOf(region), *region.pivotPx);
    }
    for (Region& region : regions) {
        const auto found = region.pivotPx ? pivots.end() : pivots.find(symbolOf(region));
        if (found != pivots.end()) region.pivotPx = found->second;
    }
}

}  // namespace

Atlas readSparrowAtlas(const pugi::xml_node& root) {
    const glm::dvec2 sizePx(numberIn(root, "width", 0), numberIn(root, "height", 0));
    Atlas atlas{.pages = {{root.attribute("imagePath").value(), sizePx}},
                .namesNoImage = true,
                .usualPivotPx = glm::dvec2(0)};
    for (const pugi::xml_node& node : root.children("SubTexture"))
        atlas.regions.push_back(readSubTexture(node));
    sharePivots(atlas.regions);
    return atlas;
}

}  // namespace zoetrope
