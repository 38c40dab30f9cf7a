// Sparrow and Starling XML, which Adobe Animate and Kenney's packs also use.
#include <pugixml.hpp>

#include "core/text.h"
#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

Region readSubTexture(const pugi::xml_node& node) {
    const auto pair = [&](const char* first, const char* second, const char* whereAbsent) {
        const auto read = [&](const char* name) {
            return parseNumber(node.attribute(name).as_string(whereAbsent)).value_or(kNoNumber);
        };
        return glm::dvec2(read(first), read(second));
    };
    const bool rotated = node.attribute("rotated").as_bool();
    // Unlike in other formats, the size is the one on the page.
    Region region{.name = node.attribute("name").value(),
                  .cornerPx = pair("x", "y", "0"),
                  .sizePx = rotated ? pair("height", "width", "") : pair("width", "height", ""),
                  .quarterTurns = rotated};
    const glm::dvec2 sourcePx = pair("frameWidth", "frameHeight", "0");
    if (sourcePx.x <= 0 || sourcePx.y <= 0) return region;
    region.sourcePx = sourcePx;
    region.trimPx = -pair("frameX", "frameY", "0");
    return region;
}

}  // namespace

Atlas readSparrowAtlas(const pugi::xml_node& root) {
    Atlas atlas{.pages = {root.attribute("imagePath").value()}};
    for (const pugi::xml_node& node : root.children("SubTexture")) {
        atlas.regions.push_back(readSubTexture(node));
    }
    return atlas;
}

}  // namespace zoetrope
