// Notices files that change, by looking at them: editors save by rename, which defeats a watch on
// the file itself.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "platform/files.h"

namespace zoetrope {

using FileTime = std::filesystem::file_time_type;

class FileChanges {
public:
    // Files that are new to it were read at `readAt` or later.
    void watch(const std::vector<Path>& files, FileTime readAt);
    // Those that have changed, and then stayed the same since the last look. A file that is gone
    // counts only once it is back.
    [[nodiscard]] std::vector<Path> look();

private:
    using Stamp = std::optional<std::pair<FileTime, std::uintmax_t>>;
    struct Stamps {
        Stamp reported;
        Stamp seen;
    };
    static Stamp stampOf(const Path& file);
    std::map<Path, Stamps> files_;
};

// Looks on a thread of its own, so that the window sleeps until there is something to reload.
class FileWatcher {
public:
    explicit FileWatcher(std::function<void()> wake);

    void watch(std::vector<Path> files, FileTime readAt);
    [[nodiscard]] std::vector<Path> takeChanged();

private:
    void run(const std::stop_token& stop, const std::function<void()>& wake);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<std::pair<std::vector<Path>, FileTime>> wanted_;
    std::vector<Path> changed_;
    std::jthread thread_;  // Last, so that it ends before the others do.
};

}  // namespace zoetrope
