// Time is a whole number of nanoseconds, so a month of uptime is as exact as the first second.
#pragma once

#include <cstdint>

namespace zoetrope {

using Nanos = std::int64_t;

constexpr Nanos kMillisecond = 1'000'000;
constexpr Nanos kSecond = 1000 * kMillisecond;
constexpr double kMaxSeconds = 1e9;

// `seconds` lies within ±kMaxSeconds.
constexpr Nanos fromSeconds(double seconds) {
    return static_cast<Nanos>(seconds * 1e9 + (seconds < 0 ? -0.5 : 0.5));
}

// A steady clock, for measuring and pacing.
[[nodiscard]] Nanos now();

constexpr double toSeconds(Nanos time) {
    return static_cast<double>(time) / 1e9;
}

// start + rate × time, with `rate` a second. The whole seconds are multiplied and added in one
// rounding, so a `start` that cancels most of the product leaves a precise rest after any uptime.
[[nodiscard]] double cyclesAt(double rate, Nanos time, double start = 0);

}  // namespace zoetrope
