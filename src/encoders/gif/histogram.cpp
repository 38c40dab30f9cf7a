#include "encoders/gif/histogram.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "encoders/gif/palette.h"

namespace zoetrope::gif {
namespace {

constexpr int kSlotBits = 16;
constexpr size_t kMaxBins = 20'000;
constexpr size_t kSamplesPerFrame = 40'000;

}  // namespace

Histogram::Histogram() : slots_(size_t{1} << kSlotBits) {}

void Histogram::add(const Image& frame) {
    const auto pixels = frame.pixels();
    // A step that shares a factor with the width would visit only some columns.
    size_t step = pixels.size() / kSamplesPerFrame + 1;
    while (std::gcd(step, size_t(frame.sizePx().x)) != 1) ++step;
    for (size_t i = frames_++ % step; i < pixels.size(); i += step) {
        const Rgba pixel = pixels[i];
        if (!isSolid(pixel)) continue;
        merge({packRgb(pixel), 1, {pixel.r, pixel.g, pixel.b}});
        while (bins_.size() > kMaxBins) coarsen();
    }
}

void Histogram::merge(const Bin& bin) {
    const std::uint32_t key = bin.key & keyMask_;
    size_t slot = key * 0x9e3779b1U >> (32 - kSlotBits);
    while (slots_[slot] != 0 && bins_[slots_[slot] - 1].key != key) {
        slot = (slot + 1) & ((1 << kSlotBits) - 1);
    }
    if (slots_[slot] == 0) {
        bins_.push_back({.key = key});
        slots_[slot] = std::uint16_t(bins_.size());
    }
    Bin& into = bins_[slots_[slot] - 1];
    into.count += bin.count;
    for (int channel = 0; channel < 3; ++channel) into.sum[channel] += bin.sum[channel];
}

// Drops the lowest bit that is left of blue, red and green in turn.
void Histogram::coarsen() {
    constexpr std::array kChannelShifts{16, 0, 8};
    keyMask_ &= ~(1U << (kChannelShifts[bitsDropped_ % 3] + bitsDropped_ / 3));
    ++bitsDropped_;
    std::fill(slots_.begin(), slots_.end(), 0);
    for (const Bin& bin : std::exchange(bins_, {})) merge(bin);
}

std::vector<CountedColor> Histogram::colors() const {
    std::vector<CountedColor> colors;
    colors.reserve(bins_.size());
    for (const Bin& bin : bins_) {
        const auto mean = [&](int channel) {
            return std::uint8_t((bin.sum[channel] + bin.count / 2) / bin.count);
        };
        colors.push_back({{mean(0), mean(1), mean(2), 255}, double(bin.count)});
    }
    return colors;
}

}  // namespace zoetrope::gif
