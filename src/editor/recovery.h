// Copies of unsaved work, which outlive a crash.
#pragma once

#include "model/document.h"
#include "platform/file_lock.h"

namespace zoetrope {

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
