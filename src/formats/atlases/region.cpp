// Checks what a descriptor claims about a frame, and clips it to what exists.
#include <cmath>

#include "core/limits.h"
#include "formats/atlases/atlas.h"

namespace zoetrope {
namespace {

// Far past any image, yet sums of a few such numbers still fit an int.
constexpr double kFarthestPx = 1 << 28;
constexpr double kLongestMs = 3'600'000;

glm::ivec2 roundDown(glm::dvec2 point) {
    return {std::floor(point.x), std::floor(point.y)};
}

// Where `part` of a box of `size` ends up when the box is turned clockwise.
RectPx turn(RectPx part, glm::ivec2 size, int quarterTurns) {
    for (int i = 0; i < quarterTurns; ++i) {
        part = {{size.y - part.end().y, part.origin.x}, {part.size.y, part.size.x}};
        size = {size.y, size.x};
    }
    return part;
}

Result<void> checkNumbers(const Region& region) {
    for (const glm::dvec2& pair :
         {region.cornerPx, region.sizePx, region.trimPx, region.sourcePx}) {
        if (std::isnan(pair.x) || std::isnan(pair.y)) {
            return fail("frame '{}' has a position or size that is missing or not a number",
                        region.name);
        }
        if (std::abs(pair.x) > kFarthestPx || std::abs(pair.y) > kFarthestPx) {
            return fail("frame '{}' has a position or size, {},{}, far outside any image",
                        region.name, pair.x, pair.y);
        }
    }
    if (region.sizePx.x < 0 || region.sizePx.y < 0 || region.sourcePx.x < 0 ||
        region.sourcePx.y < 0) {
        return fail("frame '{}' has a negative size", region.name);
    }
    if (std::isnan(region.durationMs) || region.durationMs < 0 || region.durationMs > kLongestMs) {
        return fail("frame '{}' needs a duration from 0 to {} ms", region.name, kLongestMs);
    }
    return {};
}

}  // namespace

Result<Frame> placeRegion(const Region& region, glm::ivec2 pagePx) {
    TRY(checkNumbers(region));
    const glm::ivec2 corner = roundDown(region.cornerPx);
    const glm::ivec2 size = roundDown(region.sizePx);
    const glm::ivec2 trim = roundDown(region.trimPx);
    Frame frame{.name = region.name,
                .page = region.page,
                .sizePx = roundDown(region.sourcePx),
                .duration = fromSeconds(region.durationMs / 1000)};
    for (const int axis : {0, 1}) {
        if (frame.sizePx[axis] == 0) frame.sizePx[axis] = std::max(size[axis], 1);
    }
    if (const auto fits = checkImageSize(frame.sizePx.x, frame.sizePx.y); !fits) {
        return fail("frame '{}': {}", region.name, fits.error().message);
    }

    // Until the end, rectangles count from the region's own corner.
    const RectPx page{-corner, pagePx};
    const RectPx stored = turn({{0, 0}, size}, size, region.quarterTurns);
    if (!stored.empty() && intersect(stored, page).empty()) {
        return fail("frame '{}' lies outside the {}x{} image; export image and atlas together",
                    region.name, pagePx.x, pagePx.y);
    }
    const RectPx inSource = intersect({{0, 0}, size}, {-trim, frame.sizePx});
    const RectPx kept = intersect(turn(inSource, size, region.quarterTurns), page);
    if (kept.empty()) return frame;
    frame.rectPx = {corner + kept.origin, kept.size};
    frame.quarterTurns = region.quarterTurns;
    frame.trimPx = trim + turn(kept, stored.size, (4 - region.quarterTurns) % 4).origin;
    return frame;
}

}  // namespace zoetrope
