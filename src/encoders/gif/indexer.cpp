#include "encoders/gif/indexer.h"

#include <bit>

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

}  // namespace

void Survey::add(const Image& frame) {
    histogram.add(frame);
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
        dither_.emplace(shared_);
    }
}

IndexedFrame Indexer::index(const Image& frame) const {
    if (dither_) return {dither_->index(frame), shared_};
    return indexExactly(frame, ColorNumbers(shared_));
}

}  // namespace zoetrope::gif
