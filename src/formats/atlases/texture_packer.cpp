// TexturePacker's JSON: hash, array, Phaser's multi-atlas, and Pixi's animations and related packs.
#include <cmath>

#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

// The numbers of a list of lists.
std::vector<double> flattened(const Json& lists) {
    std::vector<double> numbers;
    for (const Json& list : lists.items()) {
        for (const Json& item : list.items()) numbers.push_back(item.number().value_or(kNoNumber));
    }
    return numbers;
}

// Aseprite counts its inner padding in the frame's rectangle, but not in spriteSourceSize.
void removeInnerPadding(Region& region, const Json& entry) {
    const glm::dvec2 bothSidesPx = region.sizePx - pairIn(entry["spriteSourceSize"], "w", "h");
    const bool isPadding =
        bothSidesPx.x > 0 && bothSidesPx.x == bothSidesPx.y && std::fmod(bothSidesPx.x, 2) == 0;
    if (!isPadding || entry["duration"].isNull()) return;
    region.cornerPx += bothSidesPx / 2.0;
    region.sizePx -= bothSidesPx;
}

// The size is not spriteSourceSize's: Adobe Flash writes the untrimmed size there.
Result<void> addEntry(std::string name, const Json& entry, Atlas& atlas) {
    Region region{.name = std::move(name),
                  .page = int(atlas.pages.size()) - 1,
                  .cornerPx = pairIn(entry["frame"], "x", "y"),
                  .sizePx = pairIn(entry["frame"], "w", "h"),
                  .quarterTurns = entry["rotated"].boolean().value_or(false),
                  .trimPx = pairIn(entry["spriteSourceSize"], "x", "y", 0),
                  .sourcePx = pairIn(entry["sourceSize"], "w", "h", 0)};
    if (!entry["duration"].isNull())
        region.durationMs = entry["duration"].number().value_or(kNoNumber);
    removeInnerPadding(region, entry);
    // Phaser takes the anchor first, and Pixi nothing else.
    region.setPivotShares(
        pairIn(entry[entry["anchor"].isNull() ? "pivot" : "anchor"], "x", "y", 0.5));
    TRY(region.setOutline(flattened(entry["verticesUV"]), flattened(entry["triangles"])));
    atlas.regions.push_back(std::move(region));
    return {};
}

Result<void> addPage(const Json& page, const Json& frames, Atlas& atlas) {
    atlas.pages.push_back({page["image"].text().value_or(""), pairIn(page["size"], "w", "h", 0)});
    for (const auto& [name, entry] : frames.members()) TRY(addEntry(name, entry, atlas));
    for (const Json& entry : frames.items()) {
        const std::string unnamed = std::to_string(atlas.regions.size());
        TRY(addEntry(entry["filename"].text().value_or(unnamed), entry, atlas));
    }
    return {};
}

std::vector<std::string> textsIn(const Json& list) {
    std::vector<std::string> texts;
    for (const Json& item : list.items()) texts.push_back(item.text().value_or(""));
    return texts;
}

}  // namespace

Result<Atlas> readJsonAtlas(const Json& root) {
    Atlas atlas;
    const Json& meta = root["meta"];
    for (const Json& texture : root["textures"].items())
        TRY(addPage(texture, texture["frames"], atlas));
    if (atlas.pages.empty()) TRY(addPage(meta, root["frames"], atlas));
    atlas.premultiplied = meta["premultiplyAlpha"].boolean().value_or(false);
    for (const auto& [name, frames] : root["animations"].members()) {
        atlas.animations.push_back({name, textsIn(frames)});
    }
    atlas.relatedPacks = textsIn(meta["related_multi_packs"]);
    TRY(readAsepriteData(root, atlas));
    return atlas;
}

}  // namespace zoetrope
