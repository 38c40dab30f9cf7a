#include "encoders/gif/indexer.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <new>

#include "encoders/gif/quantize.h"

namespace zoetrope::gif {
namespace {

// Numbers colours from 1, in the order in which they are met.
class ColorNumbers {
public:
    explicit ColorNumbers(const Palette& first = {}) {
        for (const Rgba color : first) numberOf(color);
    }

    // Takes one colour more than a palette holds, which shows that they do not fit, and no more.
    int numberOf(Rgba color) {
        if (!isSolid(color) || !fit()) return kClear;
        color.a = 255;
        size_t slot = packRgb(color) * 0x9e3779b1U >> (32 - kSlotBits);
        while (slots_[slot] != 0 && colors_[slots_[slot] - 1] != color) {
            slot = (slot + 1) % slots_.size();
        }
        if (slots_[slot] == 0) {
            colors_.push_back(color);
            slots_[slot] = std::uint16_t(colors_.size());
        }
        return slots_[slot];
    }

    [[nodiscard]] bool fit() const { return colors_.size() <= kMaxColors; }
    [[nodiscard]] const Palette& colors() const { return colors_; }

private:
    static constexpr int kSlotBits = 11;
    std::array<std::uint16_t, 1 << kSlotBits> slots_{};
    Palette colors_;
};

// Most pixels of art with few colours repeat the one before.
IndexedFrame indexExactly(const Image& frame, ColorNumbers numbers) {
    std::vector<std::uint8_t> indices(frame.pixels().size());
    std::uint8_t* out = indices.data();
    std::uint32_t last = 0;
    std::uint8_t index = kClear;
    for (const Rgba pixel : frame.pixels()) {
        if (const auto bits = std::bit_cast<std::uint32_t>(pixel); bits != last) {
            last = bits;
            index = std::uint8_t(numbers.numberOf(pixel));
            if (!numbers.fit()) break;
        }
        *out++ = index;
    }
    return {std::move(indices), numbers.colors()};
}

bool anySoftAlpha(const Image& frame) {
    std::uint8_t soft = 0;
    for (const Rgba pixel : frame.pixels()) soft |= pixel.a != 0 && pixel.a != 255;
    return soft != 0;
}

}  // namespace

void Survey::add(const Image& frame) {
    histogram.add(frame);
    hasSoftAlpha = hasSoftAlpha || anySoftAlpha(frame);
    if (!eachFrameFits) return;
    const Palette own = indexExactly(frame, ColorNumbers()).palette;
    eachFrameFits = own.size() <= kMaxColors;
    colors.insert(colors.end(), own.begin(), own.end());
    colors = ColorNumbers(colors).colors();
}

Indexer::Indexer(const Survey& survey) {
    if (survey.colors.size() <= kMaxColors) {
        shared_ = survey.colors;
    } else if (!survey.eachFrameFits) {
        shared_ = quantize(survey.histogram.colors());
        nearest_.emplace(shared_);
        // calloc's pages cost nothing until they are used, and most never are.
        known_.reset(static_cast<std::uint8_t*>(std::calloc(size_t{1} << 24, 1)));
        if (!known_) throw std::bad_alloc();
    }
}

IndexedFrame Indexer::index(const Image& frame) const {
    if (!nearest_) return indexExactly(frame, ColorNumbers(shared_));
    std::vector<std::uint8_t> indices(frame.pixels().size());
    std::uint8_t* out = indices.data();
    std::uint8_t* const table = known_.get();
    std::uint8_t last = 1;
    for (const Rgba pixel : frame.pixels()) {
        if (isSolid(pixel)) {
            // Threads that race for an entry write the same value.
            const std::atomic_ref known(table[packRgb(pixel)]);
            std::uint8_t index = known.load(std::memory_order_relaxed);
            if (index == kClear) {
                index = std::uint8_t(nearest_->find(pixel, last - 1) + 1);
                known.store(index, std::memory_order_relaxed);
            }
            *out = last = index;
        }
        ++out;
    }
    return {std::move(indices), shared_};
}

}  // namespace zoetrope::gif
