// Work that would freeze the window, done on threads.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/progress.h"
#include "core/result.h"

namespace zoetrope {

class Jobs {
public:
    using Finish = std::function<void()>;
    // Runs on a thread of its own, so it captures copies. What it returns runs on the window's.
    using Work = std::function<Finish(Progress&)>;
    struct Running {
        std::string label;
        std::shared_ptr<Progress> progress;
    };

    // `wake` is called from a job's thread when it ends.
    explicit Jobs(std::function<void()> wake = {});
    // Cancels them all and waits.
    ~Jobs();

    // The status bar shows `label`, unless it is empty.
    std::shared_ptr<Progress> start(std::string label, Work work);
    [[nodiscard]] std::vector<Running> running() const;
    // Runs the Finish of those that have ended, and says whether any had. One that threw has none.
    bool finishEnded(const std::function<void(const Error&)>& threw);
    // Waits until all have ended, or for at most that long.
    void wait(double seconds = 3600);

private:
    struct Job;
    std::function<void()> wake_;
    std::vector<std::unique_ptr<Job>> jobs_;
};

}  // namespace zoetrope
