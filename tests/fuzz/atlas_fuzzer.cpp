// Every kind of atlas descriptor, down to its frames and clips.
#include "formats/atlases/atlas.h"
#include "formats/fixtures.h"
#include "fuzz/fuzzer.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    std::vector<std::string> descriptors;
    for (const SampleAtlas& sample : sampleAtlases()) descriptors.push_back(sample.bytes);
    return descriptors;
}

void fuzz(std::string_view input) {
    const auto atlas = parseAtlas(input);
    if (!atlas) return;
    const glm::ivec2 pagePx(16, 12);
    Sheet sheet;
    for (const Region& region : atlas->regions) {
        require(region.page >= 0 && region.page < std::ssize(atlas->pages));
        const auto frame = placeRegion(region, pagePx);
        if (!frame) return;
        const RectPx trimmed{frame->trimPx, frame->trimmedSizePx()};
        require(intersect(frame->rectPx, {{0, 0}, pagePx}) == frame->rectPx);
        require(intersect(trimmed, {{0, 0}, frame->sizePx}) == trimmed);
        require(frame->sizePx.x > 0 && frame->sizePx.y > 0);
        sheet.frames.push_back(*frame);
    }
    if (!addClips(sheet, atlas->tags, atlas->animations)) return;
    require(!sheet.clips.empty());
    for (const Clip& clip : sheet.clips) {
        require(!clip.frames.empty() && sheet.findClip(clip.name) == &clip);
        for (const int frame : clip.frames) require(frame >= 0 && frame < std::ssize(sheet.frames));
    }
}

}  // namespace zoetrope
