// libGDX and Spine atlases, old and new: lines that are names, each followed by its fields.
#include <algorithm>
#include <utility>

#include "core/text.h"
#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

struct Section {
    std::string_view name;
    bool afterBlank = false;
    std::vector<std::pair<std::string, std::string_view>> fields;

    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const {
        for (const auto& [field, value] : fields) {
            if (field == key) return value;
        }
        return {};
    }
    [[nodiscard]] std::string_view get(std::string_view key,
                                       std::string_view whereAbsent = "") const {
        return find(key).value_or(whereAbsent);
    }
    [[nodiscard]] bool isRegion() const { return find("bounds") || find("xy"); }
};

std::vector<Section> readSections(std::string_view text) {
    std::vector<Section> sections;
    bool afterBlank = true;
    for (const std::string_view untrimmed : split(text, '\n')) {
        const std::string_view line = trim(untrimmed);
        const size_t colon = line.find(':');
        const bool windowsPath = colon == 1 && line.find_first_of("\\/") == 2;
        if (line.empty()) {
            afterBlank = true;
        } else if (colon == std::string_view::npos || windowsPath) {
            sections.push_back({line, std::exchange(afterBlank, false)});
        } else if (!sections.empty()) {
            sections.back().fields.emplace_back(lowerCase(trim(line.substr(0, colon))),
                                                trim(line.substr(colon + 1)));
        }
    }
    return sections;
}

// One field of four numbers, which older files spread over two.
std::array<double, 4> readQuad(const Section& section, std::string_view key,
                               std::string_view oldFirst, std::string_view oldSecond,
                               std::string_view whereAbsent) {
    if (const auto value = section.find(key)) return numbersIn(*value, 4);
    return numbersIn(fmt::format("{},{}", section.get(oldFirst, whereAbsent),
                                 section.get(oldSecond, whereAbsent)),
                     4);
}

Result<Region> readRegion(const Section& section, int page) {
    const std::string rotate = lowerCase(section.get("rotate", "false"));
    const auto degrees = rotate == "true" ? 90 : rotate == "false" ? 0 : parseInteger(rotate);
    if (!degrees || *degrees % 90 != 0) {
        return fail("frame '{}' is turned by '{}', not by quarter turns", section.name, rotate);
    }
    const auto index = parseInteger(section.get("index", "-1"));
    if (!index) return fail("the index of frame '{}' is not a whole number", section.name);
    const auto [x, y, width, height] = readQuad(section, "bounds", "xy", "size", "");
    const auto [left, bottom, fullWidth, fullHeight] =
        readQuad(section, "offsets", "offset", "orig", "0,0");
    return Region{.name = *index == -1 ? std::string(section.name)
                                       : fmt::format("{}_{}", section.name, *index),
                  .page = page,
                  .cornerPx = {x, y},
                  .sizePx = {width, height},
                  .quarterTurns = (-*degrees / 90) & 3,  // The file counts counter-clockwise.
                  .trimPx = {left, (fullHeight == 0 ? height : fullHeight) - height - bottom},
                  .sourcePx = {fullWidth, fullHeight}};
}

}  // namespace

Result<Atlas> readLibgdxAtlas(std::string_view text) {
    const std::string lines = withLineFeeds(std::string(text));
    const std::vector<Section> sections = readSections(lines);
    if (std::ranges::none_of(sections, &Section::isRegion)) {
        return fail("this text is not an image or an atlas");
    }
    Atlas atlas;
    for (const Section& section : sections) {
        // A region is known by its position, so a stray blank line before it does no harm.
        if (section.afterBlank && !section.isRegion()) {
            const auto sizePx = numbersIn(section.get("size", "0,0"), 2);
            atlas.pages.push_back({std::string(section.name), {sizePx[0], sizePx[1]}});
            atlas.premultiplied = atlas.premultiplied || lowerCase(section.get("pma")) == "true";
            continue;
        }
        if (atlas.pages.empty()) atlas.pages.emplace_back();
        TRY_ASSIGN(atlas.regions.emplace_back(), readRegion(section, int(atlas.pages.size()) - 1));
    }
    return atlas;
}

}  // namespace zoetrope
