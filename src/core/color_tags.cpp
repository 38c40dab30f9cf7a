#include "core/color_tags.h"

namespace zoetrope {

void ColorTags::setProfile(std::string profile) {
    constexpr size_t kHeaderBytes = 128;
    constexpr size_t kColorSpaceAt = 16;
    if (profile.size() > kHeaderBytes && profile.compare(kColorSpaceAt, 4, "RGB ") == 0)
        iccProfile = std::move(profile);
}

bool ColorTags::meansSrgb() const {
    return iccProfile.empty() && pngChunks.empty();
}

}  // namespace zoetrope
