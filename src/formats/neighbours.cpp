#include "formats/neighbours.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;

std::string lowerName(const Path& path) {
    return lowerCase(path.filename().string());
}

}  // namespace

bool isNamedAsDescriptor(const Path& path) {
    return isAmong(extensionOf(path), kDescriptorExtensions);
}

std::vector<Path> filesIn(const Path& folder) {
    std::vector<Path> files;
    if (isBuiltin(folder)) {
        const std::string prefix = (folder / "").generic_string().substr(kBuiltinRoot.size());
        for (const EmbeddedFile& file : embeddedFilesUnder(prefix)) {
            if (file.name.find('/', prefix.size()) == std::string_view::npos) {
                files.push_back(Path(kBuiltinRoot) / file.name);
            }
        }
        return files;
    }
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const bool hidden = entry->path().filename().string().starts_with('.');
        if (!hidden && entry->is_regular_file(error)) files.push_back(entry->path());
    }
    return files;
}

std::optional<Path> findNamedFile(const Path& descriptor, std::string stated) {
    std::ranges::replace(stated, '\\', '/');
    const Path folder = descriptor.parent_path();
    const Path written = absolutePath(stated, folder);
    const Path beside = folder / written.filename();
    for (const Path& path : {written, beside}) {
        if (fileExists(path)) return path;
    }
    for (const Path& path : {written, beside}) {
        const std::string name = lowerName(path);
        for (const Path& file : filesIn(path.parent_path())) {
            if (lowerName(file) == name) return file;
        }
    }
    return {};
}

}  // namespace zoetrope
