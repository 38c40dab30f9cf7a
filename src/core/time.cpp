#include "core/time.h"

#include <chrono>
#include <cmath>

namespace zoetrope {

Nanos now() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double cyclesAt(double rate, Nanos time, double start) {
    const Nanos seconds = time / kSecond;
    return std::fma(double(seconds), rate, start) + double(time % kSecond) * rate / kSecond;
}

}  // namespace zoetrope
