// TexturePacker's "XML (generic)", as Flixel's fromTexturePackerXml reads it.
#include <pugixml.hpp>

#include "formats/atlases/atlas.h"

namespace zoetrope {

Result<Atlas> readGenericXmlAtlas(const pugi::xml_node& root) {
    const glm::dvec2 pagePx(numberIn(root, "width", 0), numberIn(root, "height", 0));
    Atlas atlas{.pages = {{root.attribute("imagePath").value(), pagePx}}};
    for (const pugi::xml_node& node : root.children("sprite")) {
        const bool rotated = flagIn(node, "r");
        const glm::dvec2 storedPx(numberIn(node, "w"), numberIn(node, "h"));
        Region region{.name = node.attribute("n").value(),
                      .cornerPx = {numberIn(node, "x"), numberIn(node, "y")},
                      .sizePx = rotated ? glm::dvec2(storedPx.y, storedPx.x) : storedPx,
                      .quarterTurns = rotated,
                      .trimPx = {numberIn(node, "oX", 0), numberIn(node, "oY", 0)},
                      .sourcePx = {numberIn(node, "oW", 0), numberIn(node, "oH", 0)}};
        region.setPivotShares({numberIn(node, "pX", 0.5), numberIn(node, "pY", 0.5)});
        TRY(region.setOutline(spacedNumbers(node.child_value("verticesUV")),
                              spacedNumbers(node.child_value("triangles"))));
        atlas.regions.push_back(std::move(region));
    }
    return atlas;
}

}  // namespace zoetrope
