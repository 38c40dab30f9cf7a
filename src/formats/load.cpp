#include "formats/load.h"

#include <algorithm>
#include <functional>
#include <new>

#include "core/text.h"
#include "formats/atlases/load_atlas.h"
#include "formats/neighbours.h"
#include "formats/pages.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace {

constexpr std::string_view kImageExtensions = ".png .apng .jpg .jpeg .bmp .tga .gif .webp";

// These often lie beside the frames that were made from them, or for them.
constexpr std::string_view kSourceExtensions = ".psd .psb .dds";

bool isNamedAsImage(const Path& path) {
    return isAmong(extensionOf(path), kImageExtensions);
}

bool isNamedAsSource(const Path& path) {
    return isAmong(extensionOf(path), kSourceExtensions);
}

std::vector<Path> imagesAmong(std::vector<Path> files) {
    std::erase_if(files, [](const Path& it) { return it.filename().string().starts_with('.'); });
    const auto isWanted =
        std::ranges::any_of(files, isNamedAsImage) ? isNamedAsImage : isNamedAsSource;
    std::erase_if(files, std::not_fn(isWanted));
    return files;
}

void addWholePageFrame(Sheet& sheet, std::string name, Nanos duration) {
    const int page = int(sheet.frames.size());
    const RectPx bounds = sheet.pages[page]->bounds();
    sheet.frames.push_back({.name = std::move(name),
                            .page = page,
                            .rectPx = bounds,
                            .sizePx = bounds.size,
                            .duration = duration});
}

Result<Sheet> loadPictures(const Path& path, std::string bytes) {
    TRY_ASSIGN(Pictures pictures, decodePictures(std::move(bytes)));
    Sheet sheet{.files = {path}, .colorTags = std::move(pictures.colorTags)};
    for (Image& image : pictures.images)
        sheet.pages.push_back(std::make_shared<Image>(std::move(image)));
    for (const Nanos duration : pictures.durations) {
        addWholePageFrame(sheet, std::to_string(sheet.frames.size()), duration);
    }
    if (sheet.frames.empty()) {
        sheet.notices = searchDescriptors(path).complaints;
        return sheet;
    }
    TRY_ASSIGN(std::vector<Clip> tagged, clipsOfTags(sheet, pictures.tags));
    addClips(sheet, std::move(tagged));
    if (pictures.plays > 0) sheet.clips.front().repeats = pictures.plays;
    TRY(applySlices(sheet, std::move(pictures.slices)));
    return sheet;
}

Result<Sheet> loadContent(const Path& path, std::string bytes) {
    const bool binary =
        bytes.substr(0, 64).find('\0') != std::string::npos && !isNamedAsDescriptor(path);
    if (isPicture(bytes) || bytes.empty() || bytes.starts_with(kLfsPointer))
        return loadPictures(path, std::move(bytes));
    auto sheet = loadAtlas(path, bytes);
    // Content that is neither gets the complaint that suits what it was taken for.
    if (!sheet && (binary || isNamedAsImage(path) || isNamedAsSource(path)))
        return loadPictures(path, std::move(bytes));
    return sheet;
}

Result<Sheet> loadFile(const Path& path) {
    TRY_ASSIGN(std::string bytes, readFile(path));
    auto sheet = loadContent(absolutePath(path), std::move(bytes));
    if (!sheet) return failIn(path.string(), sheet.error());
    return sheet;
}

Result<Sheet> loadSequence(const std::vector<Path>& paths) {
    if (const auto fits = checkImageSize(1, 1, std::ssize(paths)); !fits) {
        return failIn(paths[0].parent_path().string(), fits.error());
    }
    std::vector<std::string> names;
    names.reserve(paths.size());
    for (const Path& path : paths) names.push_back(absolutePath(path).string());
    std::ranges::sort(names, naturalLess);
    const std::vector<Path> images(names.begin(), names.end());

    Sheet sheet;
    TRY(addPages(sheet, images));
    for (const Path& image : images) addWholePageFrame(sheet, image.filename().string(), 0);
    sheet.clips = {clipOfAll(sheet)};
    const auto odd = std::ranges::adjacent_find(sheet.frames, std::not_equal_to(), &Frame::sizePx);
    if (odd != sheet.frames.end()) {
        sheet.notices.push_back(fmt::format(
            "the images differ in size: {} is {}x{} and {} is {}x{}", odd[0].name, odd[0].sizePx.x,
            odd[0].sizePx.y, odd[1].name, odd[1].sizePx.x, odd[1].sizePx.y));
    }
    return sheet;
}

// GameMaker names a sprite's frames at random, and keeps their order in a .yy file beside them.
std::optional<Path> findGameMakerSprite(const std::vector<Path>& files) {
    for (const Path& file : files) {
        if (extensionOf(file) == ".yy" && isGameMakerSprite(readTextFile(file).value_or("")))
            return file;
    }
    return {};
}

Result<Sheet> loadFolder(const Path& folder) {
    const std::vector<Path> files = filesIn(folder);
    if (const auto sprite = findGameMakerSprite(files)) return loadFile(*sprite);
    const std::vector<Path> images = imagesAmong(files);
    if (images.empty()) {
        // It may hold frames in a format that is not read.
        const std::string first = files.empty() ? "" : readFile(files[0]).value_or("");
        const auto pictures = isPicture(first) ? decodePictures(first) : Pictures();
        if (!pictures) return failIn(files[0].string(), pictures.error());
        return fail("{}: the folder holds no images", folder.string());
    }
    TRY_ASSIGN(Sheet sheet, loadSequence(images));
    sheet.files.push_back(absolutePath(folder));  // It changes when a frame is added.
    return sheet;
}

Result<Sheet> loadOne(const Path& path) {
    std::error_code ignored;
    const bool folder =
        isBuiltin(path) ? !filesIn(path).empty() : std::filesystem::is_directory(path, ignored);
    return folder ? loadFolder(path) : loadFile(path);
}

Result<Sheet> loadSeveral(const std::vector<Path>& paths) {
    // An atlas dropped together with its pages is still that atlas.
    std::vector<std::string> complaints;
    for (const Path& path : paths) {
        if (!isNamedAsDescriptor(path)) continue;
        auto sheet = loadFile(path);
        if (sheet) return sheet;
        complaints.push_back(sheet.error().message);
    }
    const std::vector<Path> images = imagesAmong(paths);
    if (const auto sprite = findGameMakerSprite(filesIn(absolutePath(paths[0]).parent_path()))) {
        auto sheet = loadFile(*sprite);
        if (sheet && sheet->frames.size() == images.size()) return sheet;
    }
    TRY_ASSIGN(Sheet sheet, images.size() > 1 ? loadSequence(images)
                                              : loadOne(images.empty() ? paths[0] : images[0]));
    if (sheet.notices.empty()) sheet.notices = std::move(complaints);
    return sheet;
}

}  // namespace

Result<Sheet> loadSheet(const std::vector<Path>& paths) try {
    if (paths.empty()) return fail("there is no file to open");
    return paths.size() == 1 ? loadOne(paths[0]) : loadSeveral(paths);
} catch (const std::bad_alloc&) {
    return fail("{}: there is not enough memory to open it", paths[0].string());
}

std::vector<std::string_view> sheetExtensions() {
    static const std::string kAll = fmt::format(".aseprite .ase {} {} {}", kImageExtensions,
                                                kSourceExtensions, kDescriptorExtensions);
    return split(kAll, ' ');
}

}  // namespace zoetrope
