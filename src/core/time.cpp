#include "core/time.h"

#include <chrono>

namespace zoetrope {

Nanos now() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace zoetrope
