// Shared by slow work and whoever waits for it, on another thread.
#pragma once

#include <atomic>

namespace zoetrope {

struct Progress {
    std::atomic<float> fraction{-1};  // Work that sets it gets a bar and a Stop button.
    std::atomic<bool> cancelled{false};
};

}  // namespace zoetrope
