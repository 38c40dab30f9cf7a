#include "editor/file_watcher.h"

#include <algorithm>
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

FileWatcher::FileWatcher(std::function<void()> wake)
    : thread_([this, wake = std::move(wake)](const std::stop_token& stop) { run(stop, wake); }) {}

void FileWatcher::run(const std::stop_token& stop, const std::function<void()>& wake) {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration kLeastRest = std::chrono::milliseconds(150);
    FileChanges changes;
    Clock::duration rest = kLeastRest;
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        asked_.wait_for(lock, stop, rest, [this] { return wanted_.has_value(); });
        const auto list = std::exchange(wanted_, {});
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
        changed_.insert(changed_.end(), found.begin(), found.end());
        if (!found.empty() && wake) wake();
    }
}

void FileWatcher::watch(std::vector<Path> files, FileTime readAt) {
    const std::lock_guard lock(mutex_);
    wanted_.emplace(std::move(files), readAt);
    asked_.notify_one();
}

std::vector<Path> FileWatcher::takeChanged() {
    const std::lock_guard lock(mutex_);
    return std::exchange(changed_, {});
}

}  // namespace zoetrope
