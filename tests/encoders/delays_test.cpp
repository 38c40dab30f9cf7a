// Frame times become whole delays without drifting.
#include "encoders/delays.h"

#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;

std::vector<Delay> gifDelays(const std::vector<Nanos>& times) {
    return wholeDelays(times, 10 * kMillisecond, 2, 65535);
}

std::vector<Nanos> evenTimes(int rate, int count) {
    std::vector<Nanos> times(count + 1);
    for (int i = 0; i <= count; ++i) times[i] = i * kSecond / rate;
    return times;
}

TEST(Delays, RoundTheRunningTotal) {
    EXPECT_THAT(gifDelays(evenTimes(12, 6)), ElementsAre(Delay{0, 8}, Delay{1, 9}, Delay{2, 8},
                                                         Delay{3, 8}, Delay{4, 9}, Delay{5, 8}));
}

TEST(Delays, KeepTheLengthAtEveryRate) {
    for (int rate = 1; rate <= 300; ++rate) {
        const auto delays = gifDelays(evenTimes(rate, 3 * rate));
        std::int64_t total = 0;
        for (const Delay& delay : delays) {
            ASSERT_GE(delay.ticks, 2) << rate;
            total += delay.ticks;
        }
        ASSERT_EQ(total, 300) << rate;
        ASSERT_EQ(delays.size(), 3 * std::min(rate, 50)) << rate;
    }
}

TEST(Delays, AShortFrameBorrowsFromTheNext) {
    EXPECT_THAT(gifDelays({0, 10 * kMillisecond, 110 * kMillisecond}),
                ElementsAre(Delay{0, 2}, Delay{1, 9}));
}

TEST(Delays, AnInstantStillShowsOneFrame) {
    EXPECT_THAT(gifDelays({0, kMillisecond, 2 * kMillisecond}), ElementsAre(Delay{0, 2}));
}

TEST(Delays, AFrameTooLongForOneDelayIsRepeated) {
    EXPECT_THAT(gifDelays({0, 1000 * kSecond}), ElementsAre(Delay{0, 50000}, Delay{0, 50000}));
}

}  // namespace
}  // namespace zoetrope
