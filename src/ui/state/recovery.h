// Copies of unsaved work, which outlive a crash.
#pragma once

#include "document/document.h"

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

struct UnsavedWork {
    Document document;
    Path path;               // Where it was last saved, if it was.
    std::string fileDigest;  // Of what that file then held.
};

// One window's copy. Dropping it leaves the copy for another run to find.
class RecoveryCopy {
public:
    // The newest in `folder` whose window is gone.
    [[nodiscard]] static std::optional<RecoveryCopy> findAbandoned(const Path& folder);
    explicit RecoveryCopy(Path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Result<void> write(const UnsavedWork& work);
    [[nodiscard]] Result<UnsavedWork> read() const;
    void discard();

private:
    Path folder_;
    Path file_;
    std::shared_ptr<FileLock> lock_;
};

}  // namespace zoetrope
