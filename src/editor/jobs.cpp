#include "editor/jobs.h"

#include <algorithm>
#include <future>
#include <thread>

namespace zoetrope {

struct Jobs::Job {
    Running shown;
    std::future<Finish> result;
    std::jthread thread;
};

Jobs::Jobs(std::function<void()> wake) : wake_(std::move(wake)) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_) job->shown.progress->cancelled = true;
}

std::shared_ptr<Progress> Jobs::start(std::string label, Work work) {
    auto progress = std::make_shared<Progress>();
    std::packaged_task<Finish(Progress&)> task(std::move(work));
    Job& job = *jobs_.emplace_back(new Job{{std::move(label), progress}, task.get_future()});
    job.thread = std::jthread([task = std::move(task), progress, wake = wake_]() mutable {
        task(*progress);
        if (wake) wake();
    });
    return progress;
}

std::vector<Jobs::Running> Jobs::running() const {
    std::vector<Running> all;
    all.reserve(jobs_.size());
    for (const auto& job : jobs_) all.push_back(job->shown);
    return all;
}

bool Jobs::finishEnded(const std::function<void(const Error&)>& threw) {
    // A Finish may start jobs, so the ended ones leave the list first.
    std::vector<std::unique_ptr<Job>> ended;
    for (auto& job : jobs_) {
        if (job->result.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            ended.push_back(std::move(job));
    }
    std::erase(jobs_, nullptr);
    for (const auto& job : ended) {
        try {
            if (const Finish finish = job->result.get()) finish();
        } catch (const std::bad_alloc&) {
            threw({job->shown.label + ": there is not enough memory"});
        } catch (const std::exception& error) {
            threw({job->shown.label + ": " + error.what()});
        }
    }
    return !ended.empty();
}

void Jobs::wait(double seconds) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    for (const auto& job : jobs_) job->result.wait_until(until);
}

}  // namespace zoetrope
