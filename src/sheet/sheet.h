// What every format becomes: pages of pixels, frames cut from them, and clips that order frames.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/color_tags.h"
#include "core/files.h"
#include "core/image.h"
#include "core/time.h"
#include "sheet/grid.h"

namespace zoetrope {

struct Frame {
    std::string name;
    int page = 0;
    RectPx rectPx;         // As stored: inside the page, turned, and empty for a blank frame.
    int quarterTurns = 0;  // 0 to 3: how far clockwise the packer turned it.
    glm::ivec2 trimPx{0};  // Where the upright rectangle sits in the untrimmed frame.
    glm::ivec2 sizePx{0};  // Untrimmed and upright.
    Nanos duration = 0;    // 0 where the file gives none.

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
    int repeats = 0;  // Passes when it plays once, as Aseprite counts them; 0 for the usual.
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

    [[nodiscard]] std::optional<int> findFrame(std::string_view name) const;
    [[nodiscard]] const Clip* findClip(std::string_view name) const;
};

// The frame as its artist drew it: upright and untrimmed, with the page's stored values.
[[nodiscard]] Image restoreFrame(const Sheet& sheet, const Frame& frame);

}  // namespace zoetrope
