// The spritemap of Adobe Animate's "Generate Texture Atlas": parts, which Animation.json moves.
#include "formats/atlases/atlas.h"

namespace zoetrope {

Atlas readAnimateSpritemap(const Json& root) {
    const Json& meta = root["meta"];
    Atlas atlas{.pages = {{meta["image"].text().value_or(""), pairIn(meta["size"], "w", "h", 0)}},
                .usualPivotPx = glm::dvec2(0),
                .notices = {"this Adobe Animate texture atlas holds parts, and the timeline that "
                            "puts them together is not played; export a sprite sheet to see it"}};
    for (const Json& item : root["ATLAS"]["SPRITES"].items()) {
        const Json& sprite = item["SPRITE"];
        const bool rotated = sprite["rotated"].boolean().value_or(false);
        // As in Sparrow, the size is the one on the page.
        atlas.regions.push_back(
            {.name = sprite["name"].text().value_or(""),
             .cornerPx = pairIn(sprite, "x", "y"),
             .sizePx = rotated ? pairIn(sprite, "h", "w") : pairIn(sprite, "w", "h"),
             .quarterTurns = rotated});
    }
    return atlas;
}

}  // namespace zoetrope
