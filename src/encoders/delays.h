// Fits exact frame times to the whole delays that a file can hold.
#pragma once

#include <span>
#include <vector>

#include "core/time.h"

namespace zoetrope {

struct Delay {
    int frame = 0;
    std::int64_t ticks = 0;
    bool operator==(const Delay&) const = default;
};

// `times` is as in Animation. The running total is rounded, not each delay, so the length is right
// to half a tick. A frame with no room for `fewest` ticks is left out; one that needs more than
// `most` is repeated.
[[nodiscard]] std::vector<Delay> wholeDelays(std::span<const Nanos> times, Nanos tick,
                                             std::int64_t fewest, std::int64_t most);

}  // namespace zoetrope
