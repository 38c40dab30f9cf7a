#include "platform/files.h"

#include <cerrno>
#include <fstream>

#include "core/embedded.h"
#include "core/limits.h"
#include "core/text.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;

std::optional<std::string_view> builtinBytes(const Path& path) {
    // With enough ".." in it, a path climbs out of the built-in files.
    const Path normal = path.lexically_normal();
    if (!isBuiltin(normal)) return {};
    return embeddedFile(normal.generic_string().substr(kBuiltinRoot.size()));
}

Result<std::string> readAtMost(const Path& path, size_t maxBytes) {
    const auto failure = [&](std::string why) { return failIn(path.string(), {std::move(why)}); };
    if (isBuiltin(path)) {
        const auto bytes = builtinBytes(path);
        if (!bytes) return failure("there is no such built-in file");
        return std::string(*bytes);
    }
    // file_size() also refuses pipes and devices, which could block or never end.
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) return failure(error.message());
    if (size > maxBytes) {
        return failure(fmt::format("{} MiB is over the limit of {}", size >> 20, maxBytes >> 20));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) return failure(std::generic_category().message(errno));
    std::string bytes(size, '\0');
    bytes.resize(file.read(bytes.data(), std::streamsize(size)).gcount());
    if (file.bad()) return failure(std::generic_category().message(errno));
    return bytes;
}

}  // namespace

bool isBuiltin(const Path& path) {
    return path.generic_string().starts_with(kBuiltinRoot);
}

bool fileExists(const Path& path) {
    std::error_code ignored;
    return isBuiltin(path) ? builtinBytes(path).has_value() : fs::is_regular_file(path, ignored);
}

Path absolutePath(const Path& path, const Path& folder) {
    const Path joined = isBuiltin(path) ? path : folder / path;
    std::error_code ignored;
    return (isBuiltin(joined) ? joined : fs::absolute(joined, ignored)).lexically_normal();
}

Path resolvedPath(const Path& path) {
    std::error_code error;
    const Path resolved = std::filesystem::weakly_canonical(path, error);
    return error ? path : resolved;
}

std::string extensionOf(const Path& path) {
    return lowerCase(path.extension().string());
}

bool changedAfter(const Path& file, const Path& other) {
    std::error_code missing;
    const auto reference = fs::last_write_time(other, missing);
    return !missing && fs::last_write_time(file, missing) > reference + std::chrono::seconds(2);
}

Result<std::string> readFile(const Path& path) {
    return readAtMost(path, kMaxFileBytes);
}

Result<std::string> readTextFile(const Path& path) {
    TRY_ASSIGN(const std::string bytes, readAtMost(path, kMaxTextBytes));
    auto text = decodeText(bytes);
    if (!text) return failIn(path.string(), text.error());
    return withLineFeeds(std::move(*text));
}

Result<void> writeFile(const Path& path, std::string_view bytes) {
    TRY_ASSIGN(PendingFile file, PendingFile::create(path));
    TRY(file.write(bytes));
    return file.commit();
}

}  // namespace zoetrope
