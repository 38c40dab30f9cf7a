// What every atlas descriptor says, in one convention, before any of it is checked.
#pragma once

#include <limits>

#include "core/json.h"
#include "formats/clips.h"
#include "formats/slices.h"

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
    std::optional<glm::dvec2> pivotPx;  // From the corner of the untrimmed, upright frame.
    glm::bvec2 flip{false};             // Mirrors the untrimmed, upright frame.
    Outline outline;
    bool fillsPage = false;  // Its corner and size are those of its page, whatever that holds.

    // For a pivot that is given in shares of the untrimmed size.
    void setPivotShares(glm::dvec2 shares);
    // A polygon as TexturePacker writes it: x and y of each corner on the page, and three corners'
    // numbers for each triangle. Without corners, the frame has none.
    [[nodiscard]] Result<void> setOutline(const std::vector<double>& cornersPx,
                                          const std::vector<double>& triangles);
};

struct Page {
    std::string image;     // As written, which may be empty or wrong.
    glm::dvec2 sizePx{0};  // As stated; 0 where it is not.
};

// What Aseprite adds to TexturePacker's JSON.
struct AsepriteData {
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    std::vector<std::string> layers;
    // Its tags' numbers leave out the empty frames that the export left out.
    bool tagsSkipEmptyFrames = false;
};

struct Atlas {
    std::vector<Page> pages;
    bool premultiplied = false;
    // Engines pair it with the image of its own name, and never read the name that it states.
    bool namesNoImage = false;
    std::optional<glm::dvec2> usualPivotPx;  // The format's convention, where not the centre.
    std::vector<Region> regions;
    AsepriteData aseprite;
    std::vector<NamedFrames> animations;
    std::vector<std::string> relatedPacks;  // Further descriptors of the same atlas.
    std::vector<std::string> notices;
};

// Tells the format from the content. The errors here leave naming the file to the caller.
[[nodiscard]] Result<Atlas> parseAtlas(std::string_view bytes);

// Apple's property lists become Json, so that both encodings meet one reader.
[[nodiscard]] Result<Json> readXmlPlist(const pugi::xml_node& root);
[[nodiscard]] Result<Json> readBinaryPlist(std::string_view bytes);
[[nodiscard]] Result<Atlas> readCocosAtlas(const Json& plist);
[[nodiscard]] Result<Atlas> readJsonAtlas(const Json& root);
[[nodiscard]] Result<void> readAsepriteData(const Json& root, Atlas& atlas);
[[nodiscard]] Atlas readAnimateSpritemap(const Json& root);
[[nodiscard]] Atlas readSparrowAtlas(const pugi::xml_node& root);
[[nodiscard]] Result<Atlas> readGenericXmlAtlas(const pugi::xml_node& root);
[[nodiscard]] Result<Atlas> readLibgdxAtlas(std::string_view text);
// GameMaker's JSON has commas before its closing brackets.
[[nodiscard]] bool isGameMakerSprite(std::string_view text);
[[nodiscard]] Result<Atlas> readGameMakerSprite(std::string_view text);

// The region as a valid frame: clipped to its page, and grown where art passes its stated size.
[[nodiscard]] Result<Frame> placeRegion(Region region, const Image& page);
// Whether a part of it lies off a page of this size.
[[nodiscard]] bool passesPage(const Region& region, glm::ivec2 pagePx);

// The numbers of "1 2 3", with kNoNumber for any other word.
[[nodiscard]] std::vector<double> spacedNumbers(std::string text);
// An attribute as a number; kNoNumber where it is not one.
[[nodiscard]] double numberIn(const pugi::xml_node& node, const char* attribute,
                              double whereAbsent = kNoNumber);
// Whether an attribute says "true", "yes", "y" or "1".
[[nodiscard]] bool flagIn(const pugi::xml_node& node, const char* attribute);
// The numbers of "{{1,2},{3,4}}" or "1, 2, 3, 4"; all kNoNumber unless there are `count` of them.
[[nodiscard]] std::array<double, 4> numbersIn(std::string_view text, size_t count);
// Two members of an object, such as "x" and "y".
[[nodiscard]] glm::dvec2 pairIn(const Json& object, std::string_view first, std::string_view second,
                                double whereAbsent = kNoNumber);

}  // namespace zoetrope
