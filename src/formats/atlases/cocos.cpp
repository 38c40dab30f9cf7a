// cocos2d property lists, formats 0 to 3.
#include <cmath>

#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

// Of a string such as "{3,-2}", or the corner or size of "{{0,0},{8,8}}".
glm::dvec2 pointIn(const Json& value, size_t count = 2, size_t first = 0) {
    const auto numbers = numbersIn(value.text().value_or(""), count);
    return {numbers[first], numbers[first + 1]};
}

glm::dvec2 optionalPointIn(const Json& value) {
    return value.isNull() ? glm::dvec2(0) : pointIn(value);
}

// The formats share no key for the rectangle, so the keys tell them apart even without metadata.
Region readEntry(const Json& entry) {
    Region region;
    glm::dvec2 offset;
    if (!entry["textureRect"].isNull()) {
        region.cornerPx = pointIn(entry["textureRect"], 4);
        region.sizePx = entry["spriteSize"].isNull() ? pointIn(entry["textureRect"], 4, 2)
                                                     : pointIn(entry["spriteSize"]);
        region.sourcePx = optionalPointIn(entry["spriteSourceSize"]);
        region.quarterTurns = entry["textureRotated"].boolean().value_or(false);
        offset = optionalPointIn(entry["spriteOffset"]);
    } else if (!entry["frame"].isNull()) {
        region.cornerPx = pointIn(entry["frame"], 4);
        region.sizePx = pointIn(entry["frame"], 4, 2);
        region.sourcePx = optionalPointIn(entry["sourceSize"]);
        region.quarterTurns = entry["rotated"].boolean().value_or(false);
        offset = optionalPointIn(entry["offset"]);
    } else {
        region.cornerPx = pairIn(entry, "x", "y");
        region.sizePx = pairIn(entry, "width", "height");
        const glm::dvec2 original = pairIn(entry, "originalWidth", "originalHeight", 0);
        region.sourcePx = {std::abs(original.x), std::abs(original.y)};
        offset = pairIn(entry, "offsetX", "offsetY", 0);
    }
    for (const int axis : {0, 1}) {
        if (region.sourcePx[axis] == 0) region.sourcePx[axis] = region.sizePx[axis];
    }

    // The offset runs from centre to centre, with y growing upwards.
    region.trimPx = (region.sourcePx - region.sizePx) / 2.0 + glm::dvec2(offset.x, -offset.y);
    // Some packers round away the offset's half pixel; sourceColorRect has the exact place.
    const glm::dvec2 exact = pointIn(entry["sourceColorRect"], 4);
    if (std::abs(exact.x - region.trimPx.x) < 1 && std::abs(exact.y - region.trimPx.y) < 1) {
        region.trimPx = exact;
    }
    if (!entry["anchor"].isNull()) {
        const glm::dvec2 anchor = pointIn(entry["anchor"]);
        region.setPivotShares({anchor.x, 1 - anchor.y});
    }
    return region;
}

}  // namespace

Result<Atlas> readCocosAtlas(const Json& plist) {
    if (!plist["frames"].isObject()) {
        return fail("this property list has no frames, so it is not a cocos2d atlas");
    }
    const Json& metadata = plist["metadata"];
    if (const int format = metadata["format"].integer().value_or(0); format < 0 || format > 3) {
        return fail("cocos2d format {} is unknown; export as format 2 or 3", format);
    }
    Atlas atlas{.pages = {{metadata["textureFileName"].text().value_or(""),
                           optionalPointIn(metadata["size"])}},
                .premultiplied = metadata["premultiplyAlpha"].boolean().value_or(false)};
    for (const auto& [name, entry] : plist["frames"].members()) {
        Region region = readEntry(entry);
        region.name = name;
        TRY(region.setOutline(spacedNumbers(entry["verticesUV"].text().value_or("")),
                              spacedNumbers(entry["triangles"].text().value_or(""))));
        atlas.regions.push_back(region);
        for (const Json& alias : entry["aliases"].items()) {
            atlas.regions.emplace_back(region).name = alias.text().value_or("");
        }
    }
    return atlas;
}

}  // namespace zoetrope
