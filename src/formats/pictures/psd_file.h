// What a Photoshop document (PSD or PSB) says about its composite, the picture of all its layers.
// The sections are those of Adobe's "Photoshop File Formats Specification".
#pragma once

#include <optional>
#include <string_view>

#include "core/image.h"

namespace zoetrope {

enum class PsdColor { Grey, Indexed, Rgb, Cmyk };

struct PsdFile {
    glm::ivec2 sizePx{0};
    bool isLarge = false;  // A PSB, in which some lengths are twice as wide.
    int sampleBytes = 1;
    PsdColor color = PsdColor::Rgb;
    int channels = 0;
    int colorChannels = 0;  // These come first. The rest are transparency, selections and inks.
    std::optional<int> alphaChannel;
    std::string_view palette;  // If indexed: 256 reds, then the greens, then the blues.
    std::optional<int> clearIndex;
    std::string_view profile;
    std::string_view composite;  // From its compression method on. Its length is not checked.
};

// Refuses a file that is past the limits or has no composite, and names a kind that is not read.
[[nodiscard]] Result<PsdFile> readPsdFile(std::string_view bytes);

}  // namespace zoetrope
