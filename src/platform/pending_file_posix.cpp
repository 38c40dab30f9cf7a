// PendingFile on POSIX systems.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <map>
#include <mutex>

#include "platform/files.h"

namespace zoetrope {
namespace {

tl::unexpected<Error> cannotWrite(const Path& path, int code = errno) {
    return fail("cannot write {}: {}", path.string(), std::generic_category().message(code));
}

constexpr std::string_view kPrefix = ".zoetrope-";
constexpr std::string_view kSuffix = ".tmp";

}  // namespace

// Every writer in a folder holds a shared lock on it, which ends with its process however that
// ends. So whoever can have the lock alone knows that all temporary files there are litter.
class PendingFile::Folder {
public:
    static std::shared_ptr<Folder> enter(const Path& path) {
        static std::mutex mutex;
        static std::map<Path, std::weak_ptr<Folder>> entered;
        const std::lock_guard lock(mutex);
        std::erase_if(entered, [](const auto& it) { return it.second.expired(); });
        auto folder = entered[path].lock();
        if (!folder) entered[path] = folder = std::make_shared<Folder>(path);
        return folder;
    }

    explicit Folder(const Path& path)
        : descriptor_(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) removeLitter(path);
        // Another writer's sweep takes moments, but a stranger's lock on the folder may never end.
        constexpr int kTries = 200;
        for (int tries = 0; tries < kTries; ++tries) {
            if (::flock(descriptor_, LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
            ::usleep(1000);
        }
    }
    Folder(const Folder&) = delete;
    ~Folder() { ::close(descriptor_); }

    // Makes the renames in it last. Not every file system can, and the files are whole either way.
    void flush() const { ::fsync(descriptor_); }

private:
    static void removeLitter(const Path& path) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(path, error), end; entry != end;
             entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            if (name.starts_with(kPrefix) && name.ends_with(kSuffix))
                ::unlink(entry->path().c_str());
        }
    }

    int descriptor_;
};

Result<PendingFile> PendingFile::create(const Path& target) {
    namespace fs = std::filesystem;
    if (isBuiltin(target)) return cannotWrite(target, EROFS);
    std::error_code error;
    // Renaming over a link would cut it, and leave the file that it names out of date.
    const Path real = fs::is_symlink(target, error) ? fs::weakly_canonical(target, error) : target;
    struct stat earlier{};
    const bool exists = ::stat(real.c_str(), &earlier) == 0;
    if (exists && !S_ISREG(earlier.st_mode)) {
        return fail("cannot write {}: it is a folder or a device", target.string());
    }
    if (exists && ::access(real.c_str(), W_OK) != 0) return cannotWrite(target);
    if (real.has_parent_path()) {
        fs::create_directories(real.parent_path(), error);
        if (error) return cannotWrite(target, error.value());
    }

    const auto folder = Folder::enter(real.has_parent_path() ? real.parent_path() : ".");
    static std::atomic<unsigned> serial;
    for (;;) {
        const Path temporary =
            real.parent_path() / fmt::format("{}{}-{}{}", kPrefix, ::getpid(), serial++, kSuffix);
        const int descriptor =
            ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno == EEXIST) continue;
        if (descriptor < 0) return cannotWrite(target);
        if (exists) ::fchmod(descriptor, earlier.st_mode & 0777);
        return PendingFile(real, temporary, descriptor, folder);
    }
}

PendingFile::PendingFile(Path target, Path temporary, int descriptor,
                         std::shared_ptr<Folder> folder)
    : target_(std::move(target)),
      temporary_(std::move(temporary)),
      descriptor_(descriptor),
      folder_(std::move(folder)) {}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : target_(std::move(other.target_)),
      temporary_(std::exchange(other.temporary_, {})),
      descriptor_(std::exchange(other.descriptor_, -1)),
      size_(other.size_),
      folder_(std::move(other.folder_)) {}

PendingFile::~PendingFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

Result<void> PendingFile::write(std::string_view bytes) {
    TRY(writeAt(size_, bytes));
    size_ += bytes.size();
    return {};
}

Result<void> PendingFile::writeAt(size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(descriptor_, bytes.data(), bytes.size(), off_t(offset));
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return cannotWrite(target_);
        bytes.remove_prefix(written);
        offset += written;
    }
    return {};
}

Result<void> PendingFile::close() {
    if (descriptor_ < 0) return {};
    // Among many files, only those that replace earlier work are worth waiting for the disk.
    const bool synced = !fileExists(target_) || ::fsync(descriptor_) == 0;
    if (!synced || ::close(std::exchange(descriptor_, -1)) != 0) return cannotWrite(target_);
    return {};
}

Result<void> PendingFile::commit() {
    const bool isAlone = descriptor_ >= 0;
    if (isAlone && (::fsync(descriptor_) != 0 || ::close(std::exchange(descriptor_, -1)) != 0))
        return cannotWrite(target_);
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) return cannotWrite(target_);
    temporary_.clear();
    if (isAlone) folder_->flush();
    return {};
}

}  // namespace zoetrope
