// A sheet or map on the GPU. It is uploaded once; a frame's mip levels are made when it is first
// drawn small.
#pragma once

#include "render/gl.h"
#include "scene/draw_plan.h"

namespace zoetrope {

class SheetTexture {
public:
    SheetTexture(const Sheet& source, const Sheet& sheet, const TextureLayout& layout);

    // Whether it holds `source` as this sheet and layout need it. A new grid over one page does.
    [[nodiscard]] bool serves(const Sheet& source, const Sheet& sheet,
                              const TextureLayout& layout) const;
    // Comes before each draw. A huge sheet that is only ever seen shrunk is held from its first mip
    // level on, which takes a quarter of the time and memory.
    void upload(bool needsFullSize);
    [[nodiscard]] bool isReduced(const SheetPtr& sheet, int frame) const;
    // Makes the mip levels of one frame, where they are not there yet.
    void reduce(const SheetPtr& sheet, const TextureLayout& layout, int frame);

    [[nodiscard]] const gl::Texture& texture() const { return *texture_; }
    // The sheet's mip level that is the texture's first: 0 or 1.
    [[nodiscard]] int firstLevel() const { return firstLevel_; }

private:
    std::vector<ImagePtr> sourcePages_;
    std::vector<ImagePtr> pages_;  // At the size of the sheet's.
    bool premultiplied_;
    glm::ivec2 sizePx_;
    std::optional<std::pair<TextureLayout, std::vector<Frame>>> repacked_;
    std::optional<gl::Texture> texture_;
    int firstLevel_ = 0;
    SheetPtr reducedFor_;
    std::vector<bool> reduced_;  // For each of its frames.
};

}  // namespace zoetrope
