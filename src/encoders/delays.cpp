#include "encoders/delays.h"

#include <algorithm>

namespace zoetrope {

std::vector<Delay> wholeDelays(std::span<const Nanos> times, Nanos tick, std::int64_t fewest,
                               std::int64_t most) {
    const auto rounded = [&](Nanos time) { return (time + tick / 2) / tick; };
    const std::int64_t total = std::max(rounded(times.back()), fewest);
    std::vector<Delay> delays;
    std::int64_t written = 0;
    for (int frame = 0; frame + 1 < int(times.size()) && written < total; ++frame) {
        std::int64_t end = rounded(times[frame + 1]);
        if (end <= written) continue;
        end = std::max(end, written + fewest);
        if (total - end < fewest) end = total;
        for (std::int64_t parts = (end - written + most - 1) / most; parts > 0; --parts) {
            delays.push_back({frame, (end - written) / parts});
            written += delays.back().ticks;
        }
    }
    if (delays.empty()) delays.push_back({0, total});
    return delays;
}

}  // namespace zoetrope
