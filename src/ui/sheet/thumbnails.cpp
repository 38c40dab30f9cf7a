#include "ui/sheet/thumbnails.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/resample.h"

namespace zoetrope {
namespace {

// Shrinks first and stands it upright after, since a frame may be a whole huge page.
Image makeThumbnail(const Sheet& sheet, const Frame& frame, float scale) {
    const auto scaled = [&](glm::ivec2 sizePx) {
        return glm::max(glm::ivec2(glm::vec2(sizePx) * scale + 0.5f), 1);
    };
    if (frame.rectPx.empty()) return Image({1, 1});
    const auto [image, from] = storedPixels(sheet.pages[frame.page], frame);
    const ImagePtr page =
        std::make_shared<Image>(resample(*image, from, scaled(from.size), sheet.premultiplied));
    return restoreFrame({.pages = {page}}, {.rectPx = page->bounds(),
                                            .quarterTurns = frame.quarterTurns,
                                            .trimPx = glm::vec2(frame.trimPx) * scale,
                                            .sizePx = scaled(frame.sizePx)});
}

}  // namespace

const Thumbnails::Thumbnail* Thumbnails::find(int frame) {
    wanted_.insert(frame);
    const auto found = made_.find(frame);
    return found == made_.end() ? nullptr : &found->second;
}

void Thumbnails::makeMissing(Jobs& jobs, const SceneLayer& layer, int sidePx) {
    constexpr size_t kMostKept = 512;
    const std::set<int> wanted = std::exchange(wanted_, {});
    const SheetPtr sheet = layer.sheet;
    float scale = float(sidePx) / float(std::max(layer.frameSizePx.x, layer.frameSizePx.y));
    if (scale > 1) scale = std::floor(scale);
    const bool afresh =
        sheet_.lock() != sheet || scale != scale_ || made_.size() > kMostKept + wanted.size();
    std::vector<int> frames;
    for (const int frame : wanted) {
        if (afresh || !made_.contains(frame)) frames.push_back(frame);
    }
    if (busy_ || frames.empty()) return;

    busy_ = true;
    jobs.start({}, [=, this](Progress& progress) -> Jobs::Finish {
        std::vector<ImagePtr> images;
        for (const int frame : frames) {
            if (progress.cancelled) return {};
            images.push_back(
                std::make_shared<Image>(makeThumbnail(*sheet, sheet->frames[frame], scale)));
        }
        return [=, this] {
            busy_ = false;
            if (afresh) made_.clear();
            sheet_ = sheet;
            scale_ = scale;
            for (size_t index = 0; index < frames.size(); ++index) {
                const Image& image = *images[index];
                made_.emplace(frames[index],
                              Thumbnail{{image.sizePx(), gl::Format::Bytes, image.pixels().data()},
                                        ++count_});
            }
        };
    });
}

}  // namespace zoetrope
