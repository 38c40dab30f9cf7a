// Shows a colour that a palette lacks as a pattern of up to three that it has.
#pragma once

#include <array>
#include <atomic>
#include <vector>

#include "core/image.h"
#include "encoders/gif/palette.h"

namespace zoetrope::gif {

// A pixel's index depends on nothing but its colour and its place, so still areas never flicker.
class Dither {
public:
    explicit Dither(const Palette& palette);

    // May be called from several threads at once.
    [[nodiscard]] std::vector<std::uint8_t> index(const Image& frame) const;

private:
    static constexpr int kPartners = 16;

    // The palette's colours nearest to one of them, which are those worth mixing into it.
    struct Partners {
        std::array<std::uint8_t, kPartners> positions{};
        std::array<float, kPartners> distances{};
        std::array<std::array<float, kPartners>, 3> directions{};  // Unit vectors, by channel.
    };
    // Of each 16 pixels, those ranked below `firstEnd` show the first index, and so on.
    struct Mix {
        std::array<std::uint8_t, 3> key;  // The colour that it stands for.
        std::array<std::uint8_t, 3> indices;
        std::uint8_t firstEnd, secondEnd;
    };

    [[nodiscard]] Partners findPartners(Rgba color) const;
    [[nodiscard]] Mix mixFor(Rgba color, int guess) const;

    Palette palette_;
    NearestColor nearest_;
    std::vector<Partners> partners_;
    // The Mix last needed for each hash of a colour, or 0.
    mutable std::vector<std::atomic<std::uint64_t>> recent_;
};

}  // namespace zoetrope::gif
