// A sheet or map on the GPU. It is uploaded once; a frame's mip levels are made when it is first
// drawn small.
#pragma once

#include "document/draw_plan.h"
#include "render/gl.h"

namespace zoetrope {

class SheetTexture {
public:
    SheetTexture(const Sheet& source, const Sheet& sheet, const TextureLayout& layout);

    // Whether it holds `source` as this sheet and layout need it. A new grid over one page does.
    [[nodiscard]] bool serves(const Sheet& source, const Sheet& sheet,
                              const TextureLayout& layout) const;
    [[nodiscard]] bool isReduced(const SheetPtr& sheet, int frame) const;
    // Makes the mip levels of one frame, where they are not there yet.
    void reduce(const SheetPtr& sheet, const TextureLayout& layout, int frame);
    [[nodiscard]] const gl::Texture& texture() const { return texture_; }

private:
    std::vector<ImagePtr> sourcePages_;
    std::vector<ImagePtr> pages_;  // At the size of the sheet's.
    bool premultiplied_;
    std::optional<std::pair<TextureLayout, std::vector<Frame>>> repacked_;
    gl::Texture texture_;
    SheetPtr reducedFor_;
    std::vector<bool> reduced_;  // For each of its frames.
};

}  // namespace zoetrope
