#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace zoetrope {

void parallelFor(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> others;
    const int threads = std::min(count, int(std::thread::hardware_concurrency()));
    for (int i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, drain));
    drain();
    for (auto& other : others) other.get();
}

}  // namespace zoetrope
