// A GameMaker sprite: a .yy file that orders and times a folder of PNGs with random names.
#include <map>

#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

constexpr double kGameFramesPerSecond = 60;  // A project's default, which a sprite does not state.

std::string withoutTrailingCommas(std::string_view text) {
    std::string json(text);
    size_t comma = std::string::npos;
    bool inString = false;
    for (size_t at = 0; at < json.size(); ++at) {
        const char letter = json[at];
        if (inString && letter == '\\') {
            ++at;
        } else if (letter == '"') {
            inString = !inString;
        }
        if (!inString && (letter == '}' || letter == ']') && comma != std::string::npos)
            json[comma] = ' ';
        if (letter > ' ' || letter < 0) comma = !inString && letter == ',' ? at : std::string::npos;
    }
    return json;
}

// By frame: how many ticks the timeline holds it for.
std::map<std::string, double> readLengths(const Json& sequence) {
    std::map<std::string, double> lengths;
    for (const Json& track : sequence["tracks"].items()) {
        for (const Json& key : track["keyframes"]["Keyframes"].items()) {
            lengths[key["Channels"]["0"]["Id"]["name"].text().value_or("")] =
                key["Length"].isNull() ? 1 : key["Length"].number().value_or(kNoNumber);
        }
    }
    return lengths;
}

}  // namespace

bool isGameMakerSprite(std::string_view text) {
    return text.find("\"GMSprite\"") != std::string_view::npos;
}

Result<Atlas> readGameMakerSprite(std::string_view text) {
    TRY_ASSIGN(const Json root, Json::parse(withoutTrailingCommas(text)));
    // Before GameMaker Studio 2.3 there was no sequence, and a frame's name was its id.
    const bool isOld = root["sequence"].isNull();
    const Json& timing = isOld ? root : root["sequence"];
    const bool perGameFrame = timing["playbackSpeedType"].integer() == 1;
    const double rate =
        timing["playbackSpeed"].number().value_or(0) * (perGameFrame ? kGameFramesPerSecond : 1);
    const glm::dvec2 originPx =
        isOld ? pairIn(root, "xorig", "yorig", 0) : pairIn(timing, "xorigin", "yorigin", 0);
    const std::map<std::string, double> lengths = readLengths(timing);

    Atlas atlas{.animations = {{"all"}}};
    if (rate <= 0 && root["frames"].items().size() > 1) {
        atlas.notices.emplace_back(
            "the sprite's \"playbackSpeed\" is not a number above 0, so it plays at the default "
            "speed");
    }
    for (const Json& frame : root["frames"].items()) {
        const std::string id = frame["id"].text().value_or(frame["name"].text().value_or(""));
        const auto length = lengths.find(id);
        const double ticks = length == lengths.end() ? 1 : length->second;
        atlas.regions.push_back({.name = id + ".png",
                                 .page = int(atlas.pages.size()),
                                 .durationMs = rate > 0 ? 1000 * ticks / rate : 0,
                                 .pivotPx = originPx,
                                 .fillsPage = true});
        atlas.pages.push_back({id + ".png", pairIn(root, "width", "height", 0)});
        atlas.animations[0].frames.push_back(id + ".png");
    }
    return atlas;
}

}  // namespace zoetrope
