// Checks what a descriptor claims about a frame, and fits it to the pixels that exist.
#include <cmath>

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
    for (const glm::dvec2& pair : {region.cornerPx, region.sizePx, region.trimPx, region.sourcePx,
                                   region.pivotPx.value_or(glm::dvec2(0))}) {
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

// Rectangles here count from the region's own corner: on the page, or upright.
RectPx storedRect(const Region& region) {
    const glm::ivec2 size = roundDown(region.sizePx);
    return turn({{0, 0}, size}, size, region.quarterTurns);
}

RectPx upright(const RectPx& stored, const Region& region) {
    return turn(stored, storedRect(region).size, (4 - region.quarterTurns) % 4);
}

// The stated untrimmed frame, and whatever art passes it. Engines draw that art too.
RectPx frameBox(const Region& region, const Image& page) {
    const glm::ivec2 size = roundDown(region.sizePx);
    RectPx box{-roundDown(region.trimPx), roundDown(region.sourcePx)};
    for (const int axis : {0, 1}) {
        if (box.size[axis] == 0) box.size[axis] = std::max(size[axis], 1);
    }
    if (unite(box, {{0, 0}, size}) == box) return box;
    const glm::ivec2 corner = roundDown(region.cornerPx);
    const RectPx art = visibleBounds(page, {corner, storedRect(region).size});
    return unite(box, upright({art.origin - corner, art.size}, region));
}

// The pivot counts from the stated frame's corner, which is no longer the box's once that grew.
void placePivot(Frame& frame, const Region& region, const RectPx& box) {
    glm::ivec2 statedPx = roundDown(region.sourcePx);
    glm::ivec2 grownPx = -roundDown(region.trimPx) - box.origin;
    for (const int axis : {0, 1}) {
        if (statedPx[axis] == 0) statedPx[axis] = std::max(int(region.sizePx[axis]), 1);
        if (region.flip[axis]) grownPx[axis] = box.size[axis] - statedPx[axis] - grownPx[axis];
    }
    if (!region.pivotPx && box.size == statedPx) return;
    frame.pivotPx = region.pivotPx.value_or(glm::dvec2(statedPx) / 2.0) + glm::dvec2(grownPx);
}

void mirror(Frame& frame, glm::bvec2 flip) {
    for (const int axis : {0, 1}) {
        if (!flip[axis]) continue;
        frame.trimPx[axis] = frame.sizePx[axis] - frame.trimPx[axis] - frame.trimmedSizePx()[axis];
        frame.mirrored[(axis + frame.quarterTurns) % 2] = true;
    }
}

}  // namespace

void Region::setPivotShares(glm::dvec2 shares) {
    if (shares == glm::dvec2(0.5)) return;
    pivotPx = shares * glm::dvec2(sourcePx.x == 0 ? sizePx.x : sourcePx.x,
                                  sourcePx.y == 0 ? sizePx.y : sourcePx.y);
}

bool passesPage(const Region& region, glm::ivec2 pagePx) {
    if (region.fillsPage) return false;
    const RectPx rect{roundDown(region.cornerPx), storedRect(region).size};
    return !rect.empty() && intersect(rect, {{0, 0}, pagePx}) != rect;
}

Result<Frame> placeRegion(Region region, const Image& page) {
    if (region.fillsPage) {
        region.cornerPx = {0, 0};
        region.sizePx = page.sizePx();
    }
    TRY(checkNumbers(region));
    const RectPx box = frameBox(region, page);
    if (const auto fits = checkImageSize(box.size.x, box.size.y); !fits) {
        return fail("frame '{}': {}", region.name, fits.error().message);
    }
    Frame frame{.name = region.name,
                .page = region.page,
                .sizePx = box.size,
                .duration = fromSeconds(region.durationMs / 1000)};
    placePivot(frame, region, box);

    const glm::ivec2 corner = roundDown(region.cornerPx);
    const glm::ivec2 size = roundDown(region.sizePx);
    const RectPx pageRect{-corner, page.sizePx()};
    const RectPx stored = storedRect(region);
    if (!stored.empty() && intersect(stored, pageRect).empty()) {
        return fail("frame '{}' lies outside the {}x{} image; export image and atlas together",
                    region.name, page.sizePx().x, page.sizePx().y);
    }
    const RectPx inBox = intersect({{0, 0}, size}, box);
    const RectPx kept = intersect(turn(inBox, size, region.quarterTurns), pageRect);
    if (kept.empty()) return frame;
    frame.rectPx = {corner + kept.origin, kept.size};
    frame.quarterTurns = region.quarterTurns;
    frame.trimPx = upright(kept, region).origin - box.origin;
    mirror(frame, region.flip);
    if (!region.outline.empty()) frame.outline = std::make_shared<Outline>(region.outline);
    return frame;
}

}  // namespace zoetrope
