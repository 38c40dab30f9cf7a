// Generated text that remembers which unit each line came from.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace zoetrope {

struct Listing {
    struct Origin {
        int unit = -1;
        int line = 0;  // In the code that the unit's user wrote, or 0.
    };
    std::string text;
    std::vector<Origin> origins;  // For each line.
    size_t functionsStart = 0;    // In `text`.

    // These alone decide the program; before them come the parameters and their values.
    [[nodiscard]] std::string_view functions() const {
        return std::string_view(text).substr(functionsStart);
    }

    // One or more lines, without the last line break.
    void add(std::string_view lines, int unit = -1, int firstLine = 0) {
        text.append(lines).append("\n");
        const int count = int(std::ranges::count(lines, '\n')) + 1;
        for (int i = 0; i < count; ++i) origins.push_back({unit, firstLine ? firstLine + i : 0});
    }
    void add(const Listing& more) {
        text += more.text;
        origins.insert(origins.end(), more.origins.begin(), more.origins.end());
    }
};

}  // namespace zoetrope
