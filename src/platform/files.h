// Reading files, and writing them so that a failure loses nothing.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/result.h"

namespace zoetrope {

using Path = std::filesystem::path;

// A path such as "builtin:/assets/samples/fire.png" names an embedded file. The functions here
// treat it like any other, so a built-in sample takes the same way in as a user's file.
constexpr std::string_view kBuiltinRoot = "builtin:/";

[[nodiscard]] bool isBuiltin(const Path& path);
[[nodiscard]] bool fileExists(const Path& path);
// Absolute and normal; a relative `path` starts from `folder`, or else the working directory.
[[nodiscard]] Path absolutePath(const Path& path, const Path& folder = {});
// Where writing to `path` would land, through links and through folders that are yet to be made.
[[nodiscard]] Path resolvedPath(const Path& path);
// With its dot, in lower case.
[[nodiscard]] std::string extensionOf(const Path& path);

// Whether `file` was changed well after `other`. Files that one export wrote, and copies of them,
// lie within moments of each other.
[[nodiscard]] bool changedAfter(const Path& file, const Path& other);

// UTF-8 or UTF-16 bytes to UTF-8, without the byte order mark.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes);

// The errors of all that follow name the file.
[[nodiscard]] Result<std::string> readFile(const Path& path);
[[nodiscard]] Result<std::string> readTextFile(const Path& path);
// When it returns, the file is on the disk and outlasts a power cut.
[[nodiscard]] Result<void> writeFile(const Path& path, std::string_view bytes);

// A file written beside its target and renamed over it by commit(). Dropped before that, it leaves
// nothing behind and the target as it was. What a killed program left is cleared by the next one
// that writes in that folder.
class PendingFile {
public:
    // Makes missing folders.
    [[nodiscard]] static Result<PendingFile> create(const Path& target);
    PendingFile(PendingFile&& other) noexcept;
    PendingFile& operator=(PendingFile&&) = delete;
    ~PendingFile();

    // For another program to write to instead of write().
    [[nodiscard]] const Path& temporaryPath() const { return temporary_; }
    [[nodiscard]] Result<void> write(std::string_view bytes);
    // Overwrites earlier bytes, for a header whose contents are known last.
    [[nodiscard]] Result<void> writeAt(size_t offset, std::string_view bytes);
    // Ends writing and frees the descriptor, so that thousands can wait for one commit.
    [[nodiscard]] Result<void> close();
    [[nodiscard]] Result<void> commit();

private:
    class Folder;
    PendingFile(Path target, Path temporary, int descriptor, std::shared_ptr<Folder> folder);

    Path target_;
    Path temporary_;
    int descriptor_;
    size_t size_ = 0;
    std::shared_ptr<Folder> folder_;
};

}  // namespace zoetrope
