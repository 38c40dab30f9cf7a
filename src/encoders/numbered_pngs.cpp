// One PNG a frame, named by a pattern such as walk_%04d.png. None appears until all are written.
#include "core/text.h"
#include "encoders/own_files.h"
#include "encoders/pipeline.h"
#include "encoders/png.h"
#include "encoders/writers.h"

namespace zoetrope {
namespace {

// Empty where the name holds no place for a number.
Path numberedFile(const Path& pattern, int number) {
    const std::string name = pattern.filename().string();
    for (size_t at = name.find('%'); at != std::string::npos; at = name.find('%', at + 1)) {
        const size_t end = name.find_first_not_of("0123456789", at + 1);
        if (end == std::string::npos || name[end] != 'd') continue;
        // "%20d" is more likely a space in a downloaded name than a number of 20 digits.
        const std::string digits = name.substr(at + 1, end - at - 1);
        if (digits.size() > (digits.starts_with('0') ? 2 : 1)) continue;
        // In "100%done" and "my%2dfile", the d starts a word.
        const char next = lowerCase(name.substr(end + 1, 1))[0];
        if (next >= 'a' && next <= 'z' && !digits.starts_with('0')) continue;
        return pattern.parent_path() / fmt::format("{}{:0{}}{}", name.substr(0, at), number,
                                                   parseInteger(digits).value_or(1),
                                                   name.substr(end + 1));
    }
    return {};
}

}  // namespace

std::vector<Path> numberedFiles(const Path& pattern, int frameCount) {
    std::vector<Path> files;
    if (numberedFile(pattern, 0).empty()) return files;
    files.reserve(frameCount);
    for (int frame = 0; frame < frameCount; ++frame) files.push_back(numberedFile(pattern, frame));
    // What is left of a longer export would play on after this one.
    for (int frame = frameCount; fileExists(numberedFile(pattern, frame)); ++frame)
        files.push_back(numberedFile(pattern, frame));
    return files;
}

Result<Notices> writeNumberedPngs(const Animation& animation, const Path& pattern) {
    const int count = animation.frameCount();
    std::vector<PendingFile> files;
    Pipeline<std::string> pipeline(animation.sizePx, [&](const std::string& png) -> Result<void> {
        TRY_ASSIGN(PendingFile file, PendingFile::create(numberedFile(pattern, int(files.size()))));
        TRY(file.write(png));
        return files.emplace_back(std::move(file)).close();
    });
    for (int frame = 0; frame < count; ++frame) {
        TRY(animation.progress(float(frame) / count));
        TRY_ASSIGN(Image image, animation.draw(frame));
        TRY(pipeline.add([&animation, image = std::move(image)] {
            return signedPng(encodePng(image, animation.colorTags));
        }));
    }
    TRY(pipeline.finish());
    TRY(animation.progress(1));
    for (PendingFile& file : files) TRY(file.commit());
    std::error_code error;
    for (int frame = count; fileExists(numberedFile(pattern, frame)); ++frame) {
        if (!std::filesystem::remove(numberedFile(pattern, frame), error))
            return fail("cannot remove {}: {}", numberedFile(pattern, frame).string(),
                        error.message());
    }
    return Notices{};
}

}  // namespace zoetrope
