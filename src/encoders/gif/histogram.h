// Counts an animation's colours in a fixed amount of memory.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/image.h"

namespace zoetrope::gif {

struct CountedColor {
    Rgba color;
    double count;
};

// Colours are kept exactly until there are too many; then near ones share a bin.
class Histogram {
public:
    Histogram();
    // Takes an even sample of a large frame's solid pixels.
    void add(const Image& frame);
    // Each bin's mean.
    [[nodiscard]] std::vector<CountedColor> colors() const;

private:
    struct Bin {
        std::uint32_t key = 0;
        std::uint64_t count = 0;
        std::array<std::uint64_t, 3> sum{};
    };
    void merge(const Bin& bin);
    void coarsen();

    std::vector<Bin> bins_;
    std::vector<std::uint16_t> slots_;  // A hash table of positions in bins_, plus 1.
    std::uint32_t keyMask_ = 0xffffff;
    int bitsDropped_ = 0;
    size_t frames_ = 0;
};

}  // namespace zoetrope::gif
