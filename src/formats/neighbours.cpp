#include "formats/neighbours.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/limits.h"
#include "core/text.h"
#include "formats/atlases/atlas.h"
#include "formats/load.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;

// These keep opening an image quick in a folder full of unrelated JSON and XML.
constexpr size_t kMaxCandidates = 24;
constexpr size_t kMaxUnrelatedBytes = size_t{1} << 20;

std::string lowerName(const Path& path) {
    return lowerCase(path.filename().string());
}

bool describes(const Path& descriptor, const Path& image) {
    const std::string stem = lowerCase(image.stem().string());
    const std::string ownStem = lowerCase(descriptor.stem().string());
    const bool related = ownStem.starts_with(stem) || stem.starts_with(ownStem);
    std::error_code ignored;
    if (!isBuiltin(descriptor) &&
        fs::file_size(descriptor, ignored) > (related ? kMaxTextBytes : kMaxUnrelatedBytes)) {
        return false;
    }
    const auto bytes = readFile(descriptor);
    if (!bytes || (!related && bytes->find(image.filename().string()) == std::string::npos))
        return false;
    const auto atlas = parseAtlas(*bytes);
    for (int page = 0; atlas && page < std::ssize(atlas->pages); ++page) {
        const auto found = findPage(descriptor, atlas->pages[page], page);
        if (!found) return false;
        if (*found == image) return true;
    }
    return false;
}

}  // namespace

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

std::optional<Path> findPage(const Path& descriptor, const std::string& stated, int page) {
    auto found = findNamedFile(descriptor, stated);
    if (found || page > 0) return found;
    return findNamedFile(descriptor, descriptor.stem().string() + ".png");
}

std::optional<Path> findDescriptorFor(const Path& image) {
    const Path target = absolutePath(image);
    const std::string name = lowerName(target);
    // The more of the image's name that a descriptor shares, the sooner it is tried.
    std::vector<std::pair<std::ptrdiff_t, Path>> candidates;
    for (const Path& file : filesIn(target.parent_path())) {
        if (std::ranges::count(kDescriptorExtensions, extensionOf(file)) == 0) continue;
        const std::string other = lowerName(file);
        candidates.emplace_back(name.begin() - std::ranges::mismatch(name, other).in1, file);
    }
    std::ranges::sort(candidates);
    candidates.resize(std::min(candidates.size(), kMaxCandidates));
    for (const auto& [rank, descriptor] : candidates) {
        if (describes(descriptor, target)) return descriptor;
    }
    return {};
}

}  // namespace zoetrope
