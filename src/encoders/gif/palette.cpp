#include "encoders/gif/palette.h"

#include <algorithm>
#include <span>

namespace zoetrope::gif {
namespace {

// Orders by distance and then by position, so that ties have one answer.
std::uint32_t rank(Rgba from, Rgba to, int position) {
    const int r = from.r - to.r;
    const int g = from.g - to.g;
    const int b = from.b - to.b;
    return (r * r + g * g + b * b) << 8 | position;
}

}  // namespace

NearestColor::NearestColor(Palette palette) : palette_(std::move(palette)) {
    const int count = int(palette_.size());
    for (const Rgba from : palette_) {
        for (int to = 0; to < count; ++to) neighbours_.push_back(rank(from, palette_[to], to));
        std::sort(neighbours_.end() - count, neighbours_.end());
    }
}

int NearestColor::find(Rgba color, int guess) const {
    std::uint32_t best = rank(color, palette_[guess], guess);
    // A colour over twice as far from the guess as `color` is cannot beat the guess.
    const std::uint32_t reach = 4 * (best >> 8);
    for (const auto other :
         std::span(neighbours_).subspan(guess * palette_.size(), palette_.size())) {
        if (other >> 8 > reach) break;
        const int position = int(other & 0xff);
        best = std::min(best, rank(color, palette_[position], position));
    }
    return int(best & 0xff);
}

}  // namespace zoetrope::gif
