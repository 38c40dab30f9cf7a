#include "editor/file_watcher.h"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <utility>

namespace zoetrope {

FileChanges::Stamp FileChanges::stampOf(const Path& file) {
    std::error_code missing;
    const FileTime time = std::filesystem::last_write_time(file, missing);
    if (missing) return {};
    return std::pair(time, std::filesystem::file_size(file, missing));
}

void FileChanges::watch(const std::vector<Path>& files, FileTime readAt) {
    std::map<Path, Stamps> wanted;
    for (const Path& file : files) {
        if (wanted.insert(files_.extract(file)).inserted || wanted.contains(file)) continue;
        const Stamp stamp = stampOf(file);
        wanted[file] = {stamp && stamp->first > readAt ? Stamp() : stamp, stamp};
    }
    files_ = std::move(wanted);
}

std::vector<Path> FileChanges::look() {
    std::vector<Path> changed;
    for (auto& [file, stamps] : files_) {
        const Stamp stamp = stampOf(file);
        if (std::exchange(stamps.seen, stamp) != stamp) continue;
        if (std::exchange(stamps.reported, stamp) != stamp && stamp) changed.push_back(file);
    }
    return changed;
}

struct FileWatcher::Shared {
    std::mutex mutex;
    std::condition_variable_any asked;
    std::optional<std::pair<std::vector<Path>, FileTime>> wanted;
    std::vector<Path> changed;
    std::jthread thread;

    void run(const std::stop_token& stop, const std::function<void()>& wake) {
        using Clock = std::chrono::steady_clock;
        constexpr Clock::duration kLeastRest = std::chrono::milliseconds(150);
        FileChanges changes;
        Clock::duration rest = kLeastRest;
        while (!stop.stop_requested()) {
            std::unique_lock lock(mutex);
            asked.wait_for(lock, stop, rest, [this] { return wanted.has_value(); });
            const auto list = std::exchange(wanted, {});
            lock.unlock();
            if (list) {
                changes.watch(list->first, list->second);
                continue;
            }
            const Clock::time_point start = Clock::now();
            const std::vector<Path> found = changes.look();
            // A folder of thousands of frames is looked at less often.
            rest = std::clamp(100 * (Clock::now() - start), kLeastRest, 20 * kLeastRest);
            lock.lock();
            changed.insert(changed.end(), found.begin(), found.end());
            if (!found.empty() && wake) wake();
        }
    }
};

FileWatcher::FileWatcher(std::function<void()> wake) : shared_(std::make_unique<Shared>()) {
    shared_->thread = std::jthread([shared = shared_.get(), wake = std::move(wake)](
                                       const std::stop_token& stop) { shared->run(stop, wake); });
}

FileWatcher::~FileWatcher() = default;

void FileWatcher::watch(std::vector<Path> files, FileTime readAt) {
    const std::lock_guard lock(shared_->mutex);
    shared_->wanted.emplace(std::move(files), readAt);
    shared_->asked.notify_one();
}

std::vector<Path> FileWatcher::takeChanged() {
    const std::lock_guard lock(shared_->mutex);
    return std::exchange(shared_->changed, {});
}

}  // namespace zoetrope
