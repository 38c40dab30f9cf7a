// Generated text that remembers which unit each line came from.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace zoetrope {

struct Listing {
    std::string text;
    std::vector<int> units;  // For each line; -1 where it is no unit's.

    // One or more lines, without the last line break.
    void add(std::string_view lines, int unit = -1) {
        text.append(lines).append("\n");
        units.resize(units.size() + std::ranges::count(lines, '\n') + 1, unit);
    }
    void add(const Listing& more) {
        text += more.text;
        units.insert(units.end(), more.units.begin(), more.units.end());
    }
};

}  // namespace zoetrope
