// Aseprite's exporter lists one timeline after another: of each sprite, layer or tag. Only the
// frames' names tell where one ends, and which frames it left out.
#pragma once

#include "formats/atlases/atlas.h"

namespace zoetrope {

// Frames next to each other whose names differ only in a rising number.
struct FrameRun {
    int firstFrame = 0;
    std::vector<int> numbers;  // One for each frame; counted from 0 where the names have none.
    std::string stem;          // The name without its number, in lower case.
    std::string tag;           // The tag that the name holds, in lower case, if it holds one.

    [[nodiscard]] int size() const { return int(numbers.size()); }
    [[nodiscard]] bool hasGaps() const { return numbers.back() - numbers.front() >= size(); }
};

[[nodiscard]] std::vector<FrameRun> findRuns(const std::vector<Frame>& frames,
                                             const std::vector<Tag>& tags);

// Where `words` stand in `text` with no letter against them, or npos. Both are in lower case.
[[nodiscard]] size_t findWords(std::string_view text, std::string_view words);

}  // namespace zoetrope
