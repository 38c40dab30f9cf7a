// Finds the atlas that an image is a page of.
#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "formats/atlases/load_atlas.h"
#include "formats/load.h"
#include "formats/neighbours.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;

// These keep opening an image quick in a folder full of unrelated JSON and XML.
constexpr size_t kMaxCandidates = 24;
constexpr size_t kMaxUnrelatedBytes = size_t{1} << 20;

// Tells a broken descriptor from a game's own data, which may share the image's name too.
bool wasMeantAsAtlas(const Path& file, std::string_view bytes) {
    const std::string text = decodeText(bytes).value_or(std::string(bytes));
    const auto holds = [&](std::string_view words) {
        return text.find(words) != std::string::npos;
    };
    return isAmong(extensionOf(file), ".atlas .pack") || holds("<TextureAtlas") ||
           holds("<key>frames</key>") || holds("\"SPRITES\"") ||
           (holds("\"frames\"") && holds("\"frame\""));
}

// Whether `descriptor` has `image` as a page; an error where it looks as if it should.
Result<bool> describes(const Path& descriptor, const Path& image) {
    const std::string stem = lowerCase(image.stem().string());
    const std::string ownStem = lowerCase(descriptor.stem().string());
    const bool related = ownStem.starts_with(stem) || stem.starts_with(ownStem);
    std::error_code ignored;
    if (!isBuiltin(descriptor) &&
        fs::file_size(descriptor, ignored) > (related ? kMaxTextBytes : kMaxUnrelatedBytes)) {
        return false;
    }
    const std::string bytes = readFile(descriptor).value_or("");
    const bool namesIt = bytes.find(image.filename().string()) != std::string::npos;
    if (!related && !namesIt) return false;
    const auto atlas = parseAtlas(bytes);
    if (!atlas) {
        if ((ownStem == stem || namesIt) && wasMeantAsAtlas(descriptor, bytes))
            return fail(atlas.error());
        return false;
    }
    std::optional<std::string> missing;
    bool found = false;
    for (int page = 0; page < std::ssize(atlas->pages) && !missing; ++page) {
        const PageFile file = findPage(descriptor, *atlas, page);
        if (!file.path) missing = atlas->pages[page].image;
        found = found || file.path == image;
        if (file.passedOver == image && ownStem == stem)
            return fail("it names another image, '{}'", atlas->pages[page].image);
    }
    if (found && missing) return fail("its image '{}' is missing", *missing);
    return found;
}

// The more of the image's name that a descriptor shares, the sooner it is tried.
std::vector<Path> candidatesFor(const Path& image) {
    const std::string name = lowerCase(image.filename().string());
    std::vector<std::pair<std::ptrdiff_t, Path>> ranked;
    for (const Path& file : filesIn(image.parent_path())) {
        if (!isNamedAsDescriptor(file)) continue;
        const std::string other = lowerCase(file.filename().string());
        ranked.emplace_back(name.begin() - std::ranges::mismatch(name, other).in1, file);
    }
    std::ranges::sort(ranked);
    std::vector<Path> candidates;
    for (size_t at = 0; at < std::min(ranked.size(), kMaxCandidates); ++at)
        candidates.push_back(ranked[at].second);
    return candidates;
}

}  // namespace

DescriptorSearch searchDescriptors(const Path& image) {
    const Path target = absolutePath(image);
    DescriptorSearch search;
    for (const Path& descriptor : candidatesFor(target)) {
        const Result<bool> verdict = describes(descriptor, target);
        if (verdict.value_or(false)) return {descriptor};
        if (verdict) continue;
        search.complaints.push_back(fmt::format(
            "{} is not used: {}", descriptor.filename().string(), verdict.error().message));
    }
    return search;
}

}  // namespace zoetrope
