// Works out what a map of motion vectors does not say: how far its vectors reach, and which way is
// up.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

struct MotionFit {
    float strength = 0;  // In frame sizes. Below 0 where more red means left.
    bool flipGreen = false;
};

// The values with which each of `frames` best slides onto the next. None where no values do
// clearly better than a plain fade, as with the map of another sheet.
[[nodiscard]] std::optional<MotionFit> fitMotion(const Sheet& sheet, const Sheet& map,
                                                 const std::vector<int>& frames);

}  // namespace zoetrope
