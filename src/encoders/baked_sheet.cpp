// All frames in one PNG grid, described by JSON as TexturePacker and Aseprite write it.
#include <algorithm>
#include <climits>
#include <cmath>

#include "core/json.h"
#include "encoders/delays.h"
#include "encoders/own_files.h"
#include "encoders/png.h"
#include "encoders/writers.h"

namespace zoetrope {
namespace {

// A sheet near to square, and without empty cells where a few more columns give that.
int columnsFor(int count, glm::ivec2 cellPx) {
    const double square = std::sqrt(double(count) * cellPx.y / cellPx.x);
    const int fewest = std::clamp(int(std::ceil(square - 0.25)), 1, count);
    for (int columns = fewest; 2 * columns <= 3 * fewest; ++columns) {
        if (count % columns == 0) return columns;
    }
    return fewest;
}

Json sizeJson(glm::ivec2 sizePx) {
    return Json::Object{{"w", sizePx.x}, {"h", sizePx.y}};
}

Json rectJson(glm::ivec2 origin, glm::ivec2 sizePx) {
    return Json::Object{{"x", origin.x}, {"y", origin.y}, {"w", sizePx.x}, {"h", sizePx.y}};
}

Json frameJson(const std::string& name, const RectPx& cell, int durationMs) {
    return Json::Object{{"filename", name},
                        {"frame", rectJson(cell.origin, cell.size)},
                        {"rotated", false},
                        {"trimmed", false},
                        {"spriteSourceSize", rectJson({0, 0}, cell.size)},
                        {"sourceSize", sizeJson(cell.size)},
                        {"duration", durationMs}};
}

Json metaJson(const Animation& animation, int count, const Path& path, glm::ivec2 sheetPx) {
    Json tag = Json::Object{
        {"name", animation.name}, {"from", 0}, {"to", count - 1}, {"direction", "forward"}};
    if (animation.plays > 0) tag.add("repeat", std::to_string(animation.plays));
    Json tags;
    tags.push(std::move(tag));
    return Json::Object{{"app", "Zoetrope"},    {"image", path.filename().string()},
                        {"format", "RGBA8888"}, {"size", sizeJson(sheetPx)},
                        {"scale", "1"},         {"frameTags", std::move(tags)}};
}

Path descriptorOf(Path image) {
    return image.replace_extension(".json");
}

}  // namespace

std::vector<Path> bakedSheetFiles(const Path& path, int /*frameCount*/) {
    return {path, descriptorOf(path)};
}

Result<Notices> writeBakedSheet(const Animation& animation, const Path& path) {
    const auto delays = wholeDelays(animation.times, kMillisecond, 1, INT_MAX);
    const int count = int(delays.size());
    const glm::ivec2 cellPx = animation.sizePx;
    const int columns = columnsFor(count, cellPx);
    const int rows = (count + columns - 1) / columns;
    const auto fits =
        checkImageSize(std::int64_t{columns} * cellPx.x, std::int64_t{rows} * cellPx.y);
    if (!fits) return fail("{}: a sheet of {}", path.string(), fits.error().message);
    TRY_ASSIGN(PendingFile imageFile, PendingFile::create(path));
    TRY_ASSIGN(PendingFile descriptorFile, PendingFile::create(descriptorOf(path)));

    Image sheet(glm::ivec2(columns, rows) * cellPx);
    Json frames;
    for (int index = 0; index < count; ++index) {
        TRY(animation.progress(0.5f * index / count));
        TRY_ASSIGN(const Image frame, animation.draw(delays[index].frame));
        const RectPx cell{glm::ivec2(index % columns, index / columns) * cellPx, cellPx};
        copyPixels(frame, frame.bounds(), sheet, cell.origin);
        const std::string name = fmt::format("{}_{}", animation.name, index);
        frames.push(frameJson(name, cell, int(delays[index].ticks)));
    }
    const Json descriptor = signedDescriptor(Json().add("frames", std::move(frames)),
                                             metaJson(animation, count, path, sheet.sizePx()));

    TRY(imageFile.write(encodePng(sheet, animation.colorTags)));
    TRY(descriptorFile.write(descriptor.dump()));
    TRY(imageFile.close());
    TRY(descriptorFile.close());
    TRY(animation.progress(1));
    TRY(imageFile.commit());
    TRY(descriptorFile.commit());
    return Notices{};
}

}  // namespace zoetrope
