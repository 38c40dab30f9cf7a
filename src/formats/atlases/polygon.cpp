// The outlines of polygon packing, which TexturePacker writes alike in JSON, plist and XML.
#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "formats/atlases/atlas.h"

namespace zoetrope {

std::vector<double> spacedNumbers(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
    std::vector<double> numbers;
    for (const std::string_view word : split(text, ' ')) {
        if (!trim(word).empty()) numbers.push_back(parseNumber(word).value_or(kNoNumber));
    }
    return numbers;
}

Result<void> Region::setOutline(const std::vector<double>& cornersPx,
                                const std::vector<double>& triangles) {
    if (cornersPx.empty()) return {};
    const auto isPlace = [](double it) { return std::abs(it) <= kMaxImageSidePx; };
    const auto isCorner = [&](double it) {
        return it >= 0 && 2 * it + 1 < double(cornersPx.size());
    };
    if (triangles.empty() || triangles.size() % 3 != 0 ||
        !std::ranges::all_of(cornersPx, isPlace) || !std::ranges::all_of(triangles, isCorner)) {
        return fail("frame '{}': its polygon's corners and triangles do not go together", name);
    }
    if (triangles.size() / 3 > kMaxOutlineTriangles)
        return fail("frame '{}': its polygon has over {} triangles", name, kMaxOutlineTriangles);
    outline.resize(triangles.size() / 3);
    for (size_t at = 0; at < triangles.size(); ++at) {
        const auto corner = size_t(triangles[at]);
        outline[at / 3][at % 3] = {cornersPx[2 * corner], cornersPx[2 * corner + 1]};
    }
    return {};
}

}  // namespace zoetrope
