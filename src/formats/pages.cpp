#include "formats/pages.h"

#include <atomic>

#include "core/limits.h"
#include "core/parallel.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace {

Result<void> checkTotal(std::int64_t totalPixels, const Path& last) {
    if (totalPixels <= kMaxTotalPixels) return {};
    Error cause{
        fmt::format("with this one the images are too large; the limit is {} million pixels in all",
                    kMaxTotalPixels / 1'000'000)};
    return failIn(last.string(), std::move(cause));
}

// A few small PNGs can hold gigabytes, so their headers are added up before any is decoded.
Result<void> checkStatedTotal(const std::vector<Path>& paths) {
    std::int64_t totalPixels = 0;
    for (const Path& path : paths) {
        TRY_ASSIGN(const std::string bytes, readFile(path));
        totalPixels += statedPngPixels(bytes);
        TRY(checkTotal(totalPixels, path));
    }
    return {};
}

Result<ImagePtr> loadPage(const Path& path, std::atomic<std::int64_t>& totalPixels,
                          ColorTags* colorTags) {
    TRY_ASSIGN(std::string bytes, readFile(path));
    auto pictures = decodePictures(std::move(bytes));
    if (!pictures) return failIn(path.string(), pictures.error());
    if (colorTags) *colorTags = std::move(pictures->colorTags);
    Image& image = pictures->images[0];
    TRY(checkTotal(totalPixels += std::ssize(image.pixels()), path));
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace

Result<void> addPages(Sheet& sheet, const std::vector<Path>& paths) {
    if (paths.size() > 1) TRY(checkStatedTotal(paths));
    std::vector<Result<ImagePtr>> pages(paths.size());
    std::atomic<std::int64_t> totalPixels = 0;
    std::atomic<bool> failed = false;
    parallelFor(int(paths.size()), [&](int index) {
        if (failed) return;
        pages[index] = loadPage(paths[index], totalPixels, index == 0 ? &sheet.colorTags : nullptr);
        if (!pages[index]) failed = true;
    });
    for (Result<ImagePtr>& page : pages) {
        TRY(page);
        sheet.pages.push_back(std::move(*page));
    }
    sheet.files.insert(sheet.files.end(), paths.begin(), paths.end());
    return {};
}

}  // namespace zoetrope
