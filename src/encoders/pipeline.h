// Lets frames be compressed on other threads while the next ones are drawn.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <future>
#include <thread>

#include "core/image.h"

namespace zoetrope {

// Runs jobs side by side and hands their results to `sink` in order, on the caller's thread. Only a
// few are ever under way, so memory does not grow with their number. Declare it after all that its
// jobs refer to: its destructor waits for them.
template <typename T>
class Pipeline {
public:
    Pipeline(glm::ivec2 framePx, std::function<Result<void>(T)> sink) : sink_(std::move(sink)) {
        constexpr size_t kPixelsUnderWay = size_t{1} << 25;
        depth_ = std::min(kPixelsUnderWay / (size_t(framePx.x) * framePx.y),
                          size_t{std::thread::hardware_concurrency()});
    }

    template <typename Job>
    [[nodiscard]] Result<void> add(Job job) {
        jobs_.push_back(std::async(std::launch::async, std::move(job)));
        return drainTo(depth_);
    }

    [[nodiscard]] Result<void> finish() { return drainTo(0); }

private:
    Result<void> drainTo(size_t count) {
        for (; jobs_.size() > count; jobs_.pop_front()) TRY(sink_(jobs_.front().get()));
        return {};
    }

    std::function<Result<void>(T)> sink_;
    size_t depth_;
    std::deque<std::future<T>> jobs_;
};

}  // namespace zoetrope
