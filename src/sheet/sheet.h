// What every format becomes: pages of pixels, frames cut from them, and clips that order frames.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/color_tags.h"
#include "core/image.h"
#include "core/time.h"
#include "platform/files.h"
#include "sheet/grid.h"
#include "sheet/outline.h"

namespace zoetrope {

struct Frame {
    std::string name;
    int page = 0;
    RectPx rectPx;         // As stored: inside the page, turned, and empty for a blank frame.
    int quarterTurns = 0;  // 0 to 3: how far clockwise the packer turned it.
    glm::ivec2 trimPx{0};  // Where the upright rectangle sits in the untrimmed frame.
    glm::ivec2 sizePx{0};  // Untrimmed and upright.
    Nanos duration = 0;    // 0 where the file gives none.
    // From the untrimmed frame's top-left corner. With none, it is the centre.
    std::optional<glm::vec2> pivotPx;
    glm::bvec2 mirrored{false};              // Along the page's axes: it reuses another's pixels.
    std::shared_ptr<const Outline> outline;  // Null unless neighbours reach into its rectangle.

    [[nodiscard]] glm::vec2 pivotOrCentrePx() const {
        return pivotPx.value_or(glm::vec2(sizePx) / 2.0f);
    }
    // Whether its rectangle on the page can be drawn just as it is.
    [[nodiscard]] bool isPlainRect() const { return !outline && !mirrored.x && !mirrored.y; }
    // Where on the page a pixel of the upright, trimmed rectangle lies.
    [[nodiscard]] glm::ivec2 pagePixel(glm::ivec2 uprightPx) const;
    [[nodiscard]] glm::ivec2 trimmedSizePx() const {
        return quarterTurns % 2 ? glm::ivec2(rectPx.size.y, rectPx.size.x) : rectPx.size;
    }
    bool operator==(const Frame&) const = default;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
constexpr auto namesOf(Direction) {
    return std::array{"forward", "reverse", "pingpong", "pingpong_reverse"};
}

struct Clip {
    std::string name;
    std::vector<int> frames;       // Into Sheet::frames, in forward order. Never empty.
    std::vector<Nanos> durations;  // One for each of `frames`, above 0; or none at all.
    Direction direction = Direction::Forward;
    // How many passes the file asks for, each way of a ping-pong being one; 0 for no end.
    int repeats = 0;
    // What documents of 0.2.0 call it, where that differs; findClip() knows both.
    std::string formerName;
    bool operator==(const Clip&) const = default;
};

struct Sheet {
    std::vector<ImagePtr> pages;
    bool premultiplied = false;        // The pages' colours are already multiplied by alpha.
    std::vector<Frame> frames;         // None in a bare image, until a grid slices it.
    std::vector<Clip> clips;           // At least one wherever there are frames.
    std::optional<Grid> grid;          // What sliced it, if anything did.
    std::vector<Path> files;           // All that were read, to watch and never to overwrite.
    std::vector<std::string> notices;  // Oddities that did not stop the load.
    ColorTags colorTags;               // Those of the first page.
    bool marksPivots = false;          // The file gives pivots, and not only by convention.

    [[nodiscard]] std::optional<int> findFrame(std::string_view name) const;
    [[nodiscard]] const Clip* findClip(std::string_view name) const;
};

[[nodiscard]] std::vector<int> frameRun(int first, int count);
// With the frames' own durations, if each has one.
[[nodiscard]] Clip makeClip(const Sheet& sheet, std::string name, std::vector<int> frames);
// Every frame, in the sheet's order.
[[nodiscard]] Clip clipOfAll(const Sheet& sheet, std::string name = "all");

struct StoredPixels {
    ImagePtr image;
    RectPx rectPx;
};

// A frame's rectangle, still turned, but mirrored and cut to its outline. `page` is the frame's, or
// that of a map laid out like it; a plain rectangle is not copied.
[[nodiscard]] StoredPixels storedPixels(const ImagePtr& page, const Frame& frame);
// The frame as its artist drew it: upright and untrimmed, with the page's stored values.
[[nodiscard]] Image restoreFrame(const Sheet& sheet, const Frame& frame);

}  // namespace zoetrope
