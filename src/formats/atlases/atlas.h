// What every atlas descriptor says, in one convention, before any of it is checked.
#pragma once

#include <limits>

#include "core/json.h"
#include "formats/clips.h"

namespace pugi {
class xml_node;
}

namespace zoetrope {

// Stands for a number that is absent or unreadable. It survives arithmetic, so placeRegion() can
// refuse the frame for all formats.
constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

// In pixels from the top-left corner, with y growing downwards.
struct Region {
    std::string name;
    int page = 0;
    glm::dvec2 cornerPx{kNoNumber};  // On the page.
    glm::dvec2 sizePx{kNoNumber};    // Trimmed and upright.
    int quarterTurns = 0;            // Clockwise, as in Frame.
    glm::dvec2 trimPx{0};
    glm::dvec2 sourcePx{0};  // Untrimmed; 0 where it is the same as sizePx.
    double durationMs = 0;
};

struct Atlas {
    std::vector<std::string> pages;  // Images' names as written, which may be empty or wrong.
    bool premultiplied = false;
    std::vector<Region> regions;
    std::vector<Tag> tags;
    std::vector<NamedFrames> animations;
    std::vector<std::string> relatedPacks;  // Further descriptors of the same atlas.
};

// Tells the format from the content. The errors here leave naming the file to the caller.
[[nodiscard]] Result<Atlas> parseAtlas(std::string_view bytes);

[[nodiscard]] Result<Atlas> readCocosAtlas(const Json& plist);
[[nodiscard]] Result<Atlas> readJsonAtlas(const Json& root);
[[nodiscard]] Result<void> readAsepriteTags(const Json& root, Atlas& atlas);
[[nodiscard]] Atlas readSparrowAtlas(const pugi::xml_node& root);
[[nodiscard]] Result<Atlas> readLibgdxAtlas(std::string_view text);

// The region as a valid frame: clipped to its page and to its untrimmed size.
[[nodiscard]] Result<Frame> placeRegion(const Region& region, glm::ivec2 pagePx);

// The numbers of "{{1,2},{3,4}}" or "1, 2, 3, 4"; all kNoNumber unless there are `count` of them.
[[nodiscard]] std::array<double, 4> numbersIn(std::string_view text, size_t count);
// Two members of an object, such as "x" and "y".
[[nodiscard]] glm::dvec2 pairIn(const Json& object, std::string_view first, std::string_view second,
                                double whereAbsent = kNoNumber);

}  // namespace zoetrope
