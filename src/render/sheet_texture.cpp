#include "render/sheet_texture.h"
#include "formats/map_layout.h"

namespace zoetrope {

constexpr std::int64_t kHugePixels = 4096 * 4096;

SheetTexture::SheetTexture(const Sheet& source, const Sheet& sheet, const TextureLayout& layout)
    : sourcePages_(source.pages),
      pages_(fitPages(source, sheet)),
      premultiplied_(source.premultiplied),
      sizePx_(layout.sizePx) {
    if (layout.repacked) repacked_ = {layout, sheet.frames};
    if (std::int64_t{sizePx_.x} * sizePx_.y <= kHugePixels) upload(true);
}

void SheetTexture::upload(bool needsFullSize) {
    if (texture_ && (firstLevel_ == 0 || !needsFullSize)) return;
    firstLevel_ = needsFullSize ? 0 : 1;
    reducedFor_ = nullptr;
    const glm::ivec2 sizePx = sizePx_ >> firstLevel_;
    texture_.emplace(sizePx, gl::Format::Bytes,
                     needsFullSize && !repacked_ ? pages_.front()->row(0) : nullptr,
                     topLevelOf({{0, 0}, sizePx}) + 1);
    if (!needsFullSize || !repacked_) return;
    const auto& [layout, frames] = *repacked_;
    for (size_t i = 0; i < frames.size(); ++i) {
        if (layout.rects[i].empty()) continue;
        const auto [image, from] = storedPixels(pages_[frames[i].page], frames[i]);
        texture_->write(0, layout.rects[i], &image->at(from.origin.x, from.origin.y),
                        image->sizePx().x);
    }
}

bool SheetTexture::serves(const Sheet& source, const Sheet& sheet,
                          const TextureLayout& layout) const {
    if (source.pages != sourcePages_ || source.premultiplied != premultiplied_ ||
        layout.sizePx != sizePx_)
        return false;
    return repacked_ ? repacked_->first == layout && repacked_->second == sheet.frames
                     : !layout.repacked;
}

bool SheetTexture::isReduced(const SheetPtr& sheet, int frame) const {
    return reducedFor_ == sheet && reduced_[frame];
}

void SheetTexture::reduce(const SheetPtr& sheet, const TextureLayout& layout, int frame) {
    if (reducedFor_ != sheet && (!reducedFor_ || reducedFor_->frames != sheet->frames))
        reduced_.assign(sheet->frames.size(), false);
    reducedFor_ = sheet;
    if (reduced_[frame]) return;
    reduced_[frame] = true;
    const auto [image, from] =
        storedPixels(pages_[sheet->frames[frame].page], sheet->frames[frame]);
    reduceFrame(*image, from, layout.rects[frame], premultiplied_,
                [&](int at, const RectPx& rect, const Image& pixels) {
                    texture_->write(at - firstLevel_, rect, pixels.row(0), rect.size.x);
                });
}

}  // namespace zoetrope
