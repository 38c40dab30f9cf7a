#include "encoders/gif/dither.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <bit>

#include "encoders/gif/bayer.h"

namespace zoetrope::gif {
namespace {

constexpr int kShares = 16;  // A pattern of 4x4 packs much better than one of 8x8.
constexpr int kSlotBits = 18;
// An error of up to two levels makes no band that shows, and leaving it keeps files small.
constexpr float kUnseenSquaredError = 4;
// A distant partner shows as specks, so it has to remove more error than a near one.
constexpr float kCostOfDistance = 1.0f / 16;

glm::vec3 levelsOf(Rgba color) {
    return {color.r, color.g, color.b};
}

}  // namespace

Dither::Dither(const Palette& palette)
    : palette_(palette), nearest_(palette), recent_(size_t{1} << kSlotBits) {
    for (const Rgba color : palette_) partners_.push_back(findPartners(color));
}

Dither::Partners Dither::findPartners(Rgba color) const {
    std::vector<std::pair<float, int>> others;
    for (int position = 0; position < std::ssize(palette_); ++position) {
        const float distance = glm::distance(levelsOf(color), levelsOf(palette_[position]));
        if (distance > 0) others.emplace_back(distance, position);
    }
    std::ranges::sort(others);
    Partners partners;
    for (int i = 0; i < std::min(kPartners, int(others.size())); ++i) {
        const auto [distance, position] = others[i];
        const glm::vec3 direction = (levelsOf(palette_[position]) - levelsOf(color)) / distance;
        partners.positions[i] = std::uint8_t(position);
        partners.distances[i] = distance;
        for (int channel = 0; channel < 3; ++channel)
            partners.directions[channel][i] = direction[channel];
    }
    return partners;
}

// Starts from the nearest colour, and twice mixes in the partner that lies best along the error.
Dither::Mix Dither::mixFor(Rgba color, int guess) const {
    const int nearest = nearest_.find(color, guess);
    const Partners& partners = partners_[nearest];
    const auto& [red, green, blue] = partners.directions;
    glm::vec3 error = levelsOf(color) - levelsOf(palette_[nearest]);
    std::array<std::uint8_t, 3> indices{std::uint8_t(nearest + 1)};
    std::array<int, 3> shares{};
    for (int part = 1; part < 3 && glm::dot(error, error) > kUnseenSquaredError; ++part) {
        // Without a branch, so that it is vectorised: the worth, and in the low bits whose it is.
        int best = 0;
        for (int i = 0; i < kPartners; ++i) {
            const float along = error.r * red[i] + error.g * green[i] + error.b * blue[i];
            const float worth = along - kCostOfDistance * partners.distances[i];
            best = std::max(best, int(worth * 256) * kPartners + i);
        }
        if (best < kPartners) break;
        const int i = best % kPartners;
        const glm::vec3 direction(red[i], green[i], blue[i]);
        const float step = partners.distances[i] / kShares;
        shares[part] = std::min(int(2 * glm::dot(error, direction) / step + 1) / 2, kShares / 2);
        indices[part] = std::uint8_t(partners.positions[i] + 1);
        error -= direction * (step * shares[part]);
    }
    return {{color.r, color.g, color.b},
            indices,
            std::uint8_t(kShares - shares[1] - shares[2]),
            std::uint8_t(kShares - shares[2])};
}

std::vector<std::uint8_t> Dither::index(const Image& frame) const {
    std::vector<std::uint8_t> indices(frame.pixels().size(), kClear);
    std::uint8_t* out = indices.data();
    std::atomic<std::uint64_t>* const recent = recent_.data();
    const glm::ivec2 sizePx = frame.sizePx();
    int guess = 0;
    for (int y = 0; y < sizePx.y; ++y) {
        const Rgba* row = frame.row(y);
        const auto& ranks = kBayer[y % kBayerSidePx];
        for (size_t x = 0; x < size_t(sizePx.x); ++x, ++out) {
            const Rgba pixel = row[x];
            if (!isSolid(pixel)) continue;
            // An entry is read and written whole, and names its colour, so threads may race.
            auto& slot = recent[packRgb(pixel) * 0x9e3779b1U >> (32 - kSlotBits)];
            auto mix = std::bit_cast<Mix>(slot.load(std::memory_order_relaxed));
            if (mix.indices[0] == kClear || mix.key != std::array{pixel.r, pixel.g, pixel.b}) {
                mix = mixFor(pixel, guess);
                slot.store(std::bit_cast<std::uint64_t>(mix), std::memory_order_relaxed);
            }
            const int rank = ranks[x % kBayerSidePx] / (kBayerRanks / kShares);
            *out = mix.indices[(rank >= mix.firstEnd) + (rank >= mix.secondEnd)];
            guess = mix.indices[0] - 1;
        }
    }
    return indices;
}

}  // namespace zoetrope::gif
