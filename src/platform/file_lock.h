// Tells a running program's files from those that a dead one left.
#pragma once

#include "platform/files.h"

namespace zoetrope {

// Held until it is dropped or its process ends, however that ends.
class FileLock {
public:
    // Makes the file. Null where another holds it.
    [[nodiscard]] static std::unique_ptr<FileLock> take(const Path& file);
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}
    FileLock(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

}  // namespace zoetrope
