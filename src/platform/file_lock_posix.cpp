// FileLock where there is flock().
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/file_lock.h"

namespace zoetrope {

std::unique_ptr<FileLock> FileLock::take(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) return nullptr;
    auto lock = std::make_unique<FileLock>(descriptor);
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : nullptr;
}

FileLock::~FileLock() {
    close(descriptor_);
}

}  // namespace zoetrope
