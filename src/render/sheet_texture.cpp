#include "render/sheet_texture.h"

namespace zoetrope {

SheetTexture::SheetTexture(const Sheet& source, const Sheet& sheet, const TextureLayout& layout)
    : sourcePages_(source.pages),
      pages_(fitPages(source, sheet)),
      premultiplied_(source.premultiplied),
      texture_(layout.sizePx, gl::Format::Bytes, layout.repacked ? nullptr : pages_.front()->row(0),
               topLevelOf({{0, 0}, layout.sizePx}) + 1) {
    if (!layout.repacked) return;
    repacked_ = {layout, sheet.frames};
    for (size_t i = 0; i < sheet.frames.size(); ++i) {
        if (layout.rects[i].empty()) continue;
        const Image& page = *pages_[sheet.frames[i].page];
        const glm::ivec2 from = sheet.frames[i].rectPx.origin;
        texture_.write(0, layout.rects[i], &page.at(from.x, from.y), page.sizePx().x);
    }
}

bool SheetTexture::serves(const Sheet& source, const Sheet& sheet,
                          const TextureLayout& layout) const {
    if (source.pages != sourcePages_ || source.premultiplied != premultiplied_ ||
        layout.sizePx != texture_.sizePx())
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
    const Frame& from = sheet->frames[frame];
    reduceFrame(*pages_[from.page], from.rectPx, layout.rects[frame], premultiplied_,
                [&](int at, const RectPx& rect, const Image& pixels) {
                    texture_.write(at, rect, pixels.row(0), rect.size.x);
                });
}

}  // namespace zoetrope
