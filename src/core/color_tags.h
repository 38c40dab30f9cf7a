// What a file says its pixel values mean. The values are used as stored, as engines use them; the
// tags only travel on to exports, so that a viewer shows those as it shows the source.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace zoetrope {

struct ColorTags {
    std::string iccProfile;  // Of an RGB space, or empty.
    // The type and body of each cICP, sRGB, gAMA and cHRM chunk.
    std::vector<std::pair<std::string, std::string>> pngChunks;

    // Keeps a profile only if it describes RGB, which is what every export holds.
    void setProfile(std::string profile);
    // Whether a viewer shows the pixels as it shows untagged ones, so that losing the tags is safe.
    [[nodiscard]] bool meansSrgb() const;
    bool operator==(const ColorTags&) const = default;
};

}  // namespace zoetrope
