// Measures an image along one axis, so that any way of cutting it can be scored without its pixels.
#pragma once

#include <optional>
#include <vector>

#include "core/image.h"

namespace zoetrope {

// Sums any stretch of a series in constant time.
class RunningSum {
public:
    void push(double value) { totals_.push_back(totals_.back() + value); }
    [[nodiscard]] double over(int begin, int end) const { return totals_[end] - totals_[begin]; }
    [[nodiscard]] double at(int index) const { return over(index, index + 1); }
    [[nodiscard]] int size() const { return int(totals_.size()) - 1; }

private:
    std::vector<double> totals_{0};
};

// A line is a column of pixels for axis 0 and a row for axis 1.
struct AxisProfile {
    int lengthPx = 0;
    int inkBegin = 0;  // The first line with art.
    int inkEnd = 0;    // Past the last; 0 in a blank image.

    // Of each line.
    RunningSum ink;        // The share of it that art covers.
    RunningSum inkMoment;  // That, times the line's position.
    RunningSum inked;      // 1 if it has any art.
    RunningSum ruled;      // 1 if it is drawn in one colour, as a grid line is. That is not art.
    RunningSum detail;     // How far the colour changes along it, from 0 to 1.

    // Of the boundary before each line.
    RunningSum contact;         // The share of it with art on both sides.
    RunningSum contactSquared;  // For a mean that disregards the blanks.
    RunningSum open;            // 1 if there is no contact.
    RunningSum step;            // The contact, times how far the colour changes across it.
    RunningSum stepContact;     // The contact, unless the line repeats as in enlarged pixel art.
    RunningSum edge;            // How far the colour changes, outlines included, from 0 to 1.

    // For each shift in pixels, how far the image differs from its shifted self, from 0 to 1.
    RunningSum mismatch;
    RunningSum detailMismatch;  // In the lines' detail alone, which unlike figures still share.
};

// Reads a bounded number of pixels, however large the image.
[[nodiscard]] AxisProfile measureAxis(const Image& image, int axis, std::optional<Rgba> background);

}  // namespace zoetrope
