// TexturePacker's JSON: hash, array, Phaser's multi-atlas, and Pixi's animations and related packs.
#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

// spriteSourceSize's own w and h are ignored: Adobe Flash writes the untrimmed size there.
Region readEntry(std::string name, const Json& entry, int page) {
    return {.name = std::move(name),
            .page = page,
            .cornerPx = pairIn(entry["frame"], "x", "y"),
            .sizePx = pairIn(entry["frame"], "w", "h"),
            .quarterTurns = entry["rotated"].boolean().value_or(false),
            .trimPx = pairIn(entry["spriteSourceSize"], "x", "y", 0),
            .sourcePx = pairIn(entry["sourceSize"], "w", "h", 0),
            .durationMs =
                entry["duration"].isNull() ? 0 : entry["duration"].number().value_or(kNoNumber)};
}

void addPage(const Json& image, const Json& frames, Atlas& atlas) {
    const int page = int(atlas.pages.size());
    atlas.pages.push_back(image.text().value_or(""));
    for (const auto& [name, entry] : frames.members()) {
        atlas.regions.push_back(readEntry(name, entry, page));
    }
    for (const Json& entry : frames.items()) {
        const auto name = entry["filename"].text();
        atlas.regions.push_back(
            readEntry(name ? *name : std::to_string(atlas.regions.size()), entry, page));
    }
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
        addPage(texture["image"], texture["frames"], atlas);
    if (atlas.pages.empty()) {
        if (root["frames"].isNull())
            return fail("this JSON has no \"frames\", so it is not an atlas");
        addPage(meta["image"], root["frames"], atlas);
    }
    atlas.premultiplied = meta["premultiplyAlpha"].boolean().value_or(false);
    for (const auto& [name, frames] : root["animations"].members()) {
        atlas.animations.push_back({name, textsIn(frames)});
    }
    atlas.relatedPacks = textsIn(meta["related_multi_packs"]);
    TRY(readAsepriteTags(root, atlas));
    return atlas;
}

}  // namespace zoetrope
