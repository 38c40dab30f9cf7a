// PendingFile on POSIX systems.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "core/files.h"

namespace zoetrope {
namespace {

tl::unexpected<Error> cannotWrite(const Path& path, int code = errno) {
    return fail("cannot write {}: {}", path.string(), std::generic_category().message(code));
}

}  // namespace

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

    static std::atomic<unsigned> serial;
    for (;;) {
        const Path temporary =
            real.parent_path() / fmt::format(".zoetrope-{}-{}.tmp", ::getpid(), serial++);
        const int descriptor =
            ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno == EEXIST) continue;
        if (descriptor < 0) return cannotWrite(target);
        if (exists) ::fchmod(descriptor, earlier.st_mode & 0777);
        return PendingFile(real, temporary, descriptor);
    }
}

PendingFile::PendingFile(Path target, Path temporary, int descriptor)
    : target_(std::move(target)), temporary_(std::move(temporary)), descriptor_(descriptor) {}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : target_(std::move(other.target_)),
      temporary_(std::exchange(other.temporary_, {})),
      descriptor_(std::exchange(other.descriptor_, -1)),
      size_(other.size_) {}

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
    // Only a file that replaces earlier work is worth waiting for the disk.
    const bool synced = !fileExists(target_) || ::fsync(descriptor_) == 0;
    if (!synced || ::close(std::exchange(descriptor_, -1)) != 0) return cannotWrite(target_);
    return {};
}

Result<void> PendingFile::commit() {
    TRY(close());
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) return cannotWrite(target_);
    temporary_.clear();
    return {};
}

}  // namespace zoetrope
