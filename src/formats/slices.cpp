#include "formats/slices.h"

#include <algorithm>

#include "core/text.h"
#include "formats/clips.h"
#include "formats/frame_names.h"

namespace zoetrope {
namespace {

constexpr size_t kMostComparedSlices = 4096;

// Null before its first key, and while it is hidden.
const Slice::Key* keyAt(const Slice& slice, int frame) {
    const auto next = std::ranges::upper_bound(slice.keys, frame, {}, &Slice::Key::frame);
    return next == slice.keys.begin() || next[-1].boundsPx.empty() ? nullptr : &next[-1];
}

// A pivot that moves may mark a hand or a muzzle, and the sprite must not be hung on that.
bool marksTheSpritesPivot(const Slice& slice) {
    const auto placeOf = [](const Slice::Key& key) {
        return glm::vec2(key.boundsPx.origin) + *key.pivotPx;
    };
    if (!std::ranges::all_of(slice.keys, [](const auto& key) { return key.pivotPx.has_value(); }))
        return false;
    return isAmong(lowerCase(slice.name), "pivot origin anchor") ||
           std::ranges::all_of(slice.keys, [&](const Slice::Key& key) {
               return placeOf(key) == placeOf(slice.keys[0]);
           });
}

void markPivots(Sheet& sheet, const Slice& slice) {
    for (int index = 0; Frame & frame : sheet.frames) {
        const Slice::Key* key = keyAt(slice, index++);
        if (!key) key = &slice.keys.front();
        frame.pivotPx = glm::vec2(key->boundsPx.origin) + *key->pivotPx;
    }
    sheet.marksPivots = true;
}

// In an animation, slices are mostly hit boxes, which move and overlap. Sprites do neither.
bool areSeparateSprites(const std::vector<Slice>& slices) {
    if (slices.size() < 2 || slices.size() > kMostComparedSlices) return false;
    for (auto slice = slices.begin(); slice != slices.end(); ++slice) {
        const auto overlaps = [&](const Slice& other) {
            return !intersect(other.keys[0].boundsPx, slice->keys[0].boundsPx).empty();
        };
        if (slice->keys.size() > 1 || std::any_of(slices.begin(), slice, overlaps)) return false;
    }
    return true;
}

// Aseprite never turns a frame on its page.
Frame cutOut(const Frame& whole, const Slice::Key& key, std::string name) {
    Frame part{.name = std::move(name),
               .page = whole.page,
               .sizePx = key.boundsPx.size,
               .duration = whole.duration,
               .pivotPx = key.pivotPx};
    const RectPx shown = intersect(key.boundsPx, {whole.trimPx, whole.rectPx.size});
    if (shown.empty() || whole.quarterTurns != 0) return part;
    part.rectPx = {whole.rectPx.origin + shown.origin - whole.trimPx, shown.size};
    part.trimPx = shown.origin - key.boundsPx.origin;
    return part;
}

// Numbered slices of a single picture are an animation laid side by side, and play first.
void addStillSlices(Sheet& sheet, const std::vector<Slice>& slices) {
    std::vector<Frame> parts;
    parts.reserve(slices.size());
    for (const Slice& slice : slices)
        parts.push_back(cutOut(sheet.frames[0], slice.keys[0], slice.name));
    sheet.frames.insert(sheet.frames.end(), parts.begin(), parts.end());
    std::vector<Clip> animations;
    for (Clip& group : groupByName(parts)) {
        // Aseprite calls a slice "Slice 1", "Slice 2" and so on until it is given a name.
        if (group.frames.size() < 2 || group.name == "Slice") continue;
        for (int& frame : group.frames) ++frame;
        animations.push_back(makeClip(sheet, group.name, group.frames));
    }
    sheet.clips.insert(sheet.clips.begin(), animations.begin(), animations.end());
    sheet.clips.push_back(makeClip(sheet, "slices", frameRun(1, int(parts.size()))));
}

void addAnimatedSlices(Sheet& sheet, const std::vector<Slice>& slices) {
    const int length = int(sheet.frames.size());
    for (const Slice& slice : slices) {
        const int first = int(sheet.frames.size());
        for (int frame = 0; frame < length; ++frame) {
            sheet.frames.push_back(cutOut(sheet.frames[frame], slice.keys[0],
                                          fmt::format("{} {}", slice.name, frame)));
        }
        sheet.clips.push_back(makeClip(sheet, slice.name, frameRun(first, length)));
    }
}

Result<void> checkSlice(const Slice& slice) {
    const auto isNear = [](glm::dvec2 point) {
        return std::abs(point.x) <= kMaxImageSidePx && std::abs(point.y) <= kMaxImageSidePx;
    };
    for (const auto& [frame, boundsPx, pivotPx] : slice.keys) {
        const bool fits = boundsPx.empty() || checkImageSize(boundsPx.size.x, boundsPx.size.y);
        if (!fits || !isNear(boundsPx.origin) || !isNear(pivotPx.value_or(glm::vec2(0))))
            return fail("slice '{}' lies far outside any image", slice.name);
    }
    return {};
}

}  // namespace

Result<void> applySlices(Sheet& sheet, std::vector<Slice> slices) {
    for (Slice& slice : slices) {
        TRY(checkSlice(slice));
        std::ranges::sort(slice.keys, {}, &Slice::Key::frame);
    }
    std::erase_if(slices,
                  [](const Slice& it) { return it.keys.empty() || it.keys[0].boundsPx.empty(); });
    if (slices.empty()) return {};
    const bool areSprites = areSeparateSprites(slices);
    const auto marker = std::ranges::find_if(slices, marksTheSpritesPivot);
    const bool isNamedPivot =
        marker != slices.end() && isAmong(lowerCase(marker->name), "pivot origin anchor");
    if (marker != slices.end() && (isNamedPivot || !areSprites)) markPivots(sheet, *marker);

    const bool isStill = sheet.frames.size() == 1;
    if (!isStill && (!areSprites || isNamedPivot)) return {};
    TRY(checkImageSize(1, 1, std::ssize(sheet.frames) * (std::ssize(slices) + 1)));
    (isStill ? addStillSlices : addAnimatedSlices)(sheet, slices);
    makeNamesDistinct(sheet.clips);
    return {};
}

}  // namespace zoetrope
