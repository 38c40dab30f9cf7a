// Turns frames into palette indices, exactly where the format allows.
#pragma once

#include <optional>

#include "core/image.h"
#include "encoders/gif/dither.h"
#include "encoders/gif/histogram.h"
#include "encoders/gif/palette.h"

namespace zoetrope::gif {

struct IndexedFrame {
    std::vector<std::uint8_t> indices;
    Palette palette;
};

// What the first pass over an animation learns.
struct Survey {
    void add(const Image& frame);

    Palette colors;             // All of them, until there are more than kMaxColors.
    bool eachFrameFits = true;  // In a palette of its own.
    Histogram histogram;
};

// Uses the first of these that works: one exact palette, an exact palette for each frame, or one
// reduced palette with a dither. A colour then looks the same in every frame, so nothing flickers.
class Indexer {
public:
    explicit Indexer(const Survey& survey);

    // Empty where each frame has its own.
    [[nodiscard]] const Palette& sharedPalette() const { return shared_; }
    // May be called from several threads at once.
    [[nodiscard]] IndexedFrame index(const Image& frame) const;

private:
    Palette shared_;
    std::optional<Dither> dither_;
};

}  // namespace zoetrope::gif
