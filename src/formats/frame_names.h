// What the names of an atlas's frames say about its animations.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

struct NumberedName {
    std::string clip;    // "run" for "run_02.png".
    std::string digits;  // "02".
};

// Nothing for a name without a frame number.
[[nodiscard]] std::optional<NumberedName> splitFrameName(std::string_view name);

// The frames' places, sorted by name with numbers in order of value.
[[nodiscard]] std::vector<int> naturalOrder(const std::vector<Frame>& frames);

// Frames whose names differ only in their number, each group in natural order.
[[nodiscard]] std::vector<Clip> groupByName(const std::vector<Frame>& frames);

}  // namespace zoetrope
