#include "formats/load.h"

#include "formats/pictures.h"

namespace zoetrope {

Result<Sheet> loadSheet(const std::vector<Path>& paths) {
    if (paths.empty()) return fail("there is no file to open");
    TRY_ASSIGN(const std::string bytes, readFile(paths[0]));
    auto pictures = bytes.starts_with("RIFF") ? decodeWebp(bytes)
                    : isStbImage(bytes)       ? decodeStbImage(bytes)
                                              : fail("this is not an image");
    if (!pictures) return fail("{}: {}", paths[0].string(), pictures.error().message);
    return Sheet{.pages = {std::make_shared<Image>(std::move(pictures->images[0]))},
                 .files = {absolutePath(paths[0])}};
}

std::optional<Path> findDescriptorFor(const Path&) {
    return {};
}

std::vector<std::string_view> sheetExtensions() {
    return {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".webp"};
}

}  // namespace zoetrope
