// The textures of a planned draw. Images are shared among all the draws that use them.
#pragma once

#include "render/program.h"
#include "render/sheet_texture.h"

namespace zoetrope {

struct DrawTextures {
    std::vector<std::pair<std::string, std::shared_ptr<SheetTexture>>> sheets;  // By uniform.
    // Tables, free-standing textures, and the colours that stand in for missing images.
    std::vector<std::pair<std::string, std::shared_ptr<gl::Texture>>> others;
    bool sheetsArePlain = false;  // As Template::readsSheetDirectly.
};

[[nodiscard]] std::shared_ptr<gl::Texture> tableTexture(Table table);

class TextureCache {
public:
    TextureCache();

    // Uploads only what `program` reads and no other draw holds.
    [[nodiscard]] DrawTextures get(const DrawPlan& plan, const Program& program);
    void bind(const DrawTextures& textures, const Program& program) const;
    [[nodiscard]] int maxSidePx() const { return maxSidePx_; }
    [[nodiscard]] int sheetsUploaded() const { return sheetsUploaded_; }

private:
    std::shared_ptr<SheetTexture> sheetTexture(const Sheet& source, const DrawPlan& plan);
    std::shared_ptr<gl::Texture> imageTexture(const ImagePtr& image);

    std::vector<std::weak_ptr<SheetTexture>> sheets_;
    std::vector<std::pair<ImagePtr, std::weak_ptr<gl::Texture>>> images_;
    // By the first level that a sheet's texture holds, which a bias takes off the level asked for.
    std::array<gl::Object<gl::Kind::Sampler>, 2> texelSamplers_;
    gl::Object<gl::Kind::Sampler> plainSampler_;  // Smooth, repeating and without mip levels.
    int maxSidePx_ = 0;
    int sheetsUploaded_ = 0;
};

}  // namespace zoetrope
