#include "render/textures.h"

#include <glad/gl.h>
#include <glm/common.hpp>

#include "core/resample.h"

namespace zoetrope {

std::shared_ptr<gl::Texture> tableTexture(Table table) {
    const int rows = int(table.size()) / kTableWidth + 1;
    table.resize(size_t(rows) * kTableWidth);
    return std::make_shared<gl::Texture>(glm::ivec2(kTableWidth, rows), gl::Format::Floats,
                                         table.data());
}

TextureCache::TextureCache() {
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxSidePx_);
    glSamplerParameteri(plainSampler_.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (int firstLevel = 0; const auto& sampler : texelSamplers_) {
        glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
        glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glSamplerParameterf(sampler.name(), GL_TEXTURE_LOD_BIAS, float(-firstLevel++));
    }
}

DrawTextures TextureCache::get(const DrawPlan& plan, const Program& program) {
    std::erase_if(sheets_, [](const auto& it) { return it.expired(); });
    std::erase_if(images_, [](const auto& it) { return it.second.expired(); });

    DrawTextures textures{.sheetsArePlain = plan.material->readsSheetDirectly};
    textures.others.emplace_back("u_frames", tableTexture(plan.frameTable));
    if (!plan.pathTable.empty())
        textures.others.emplace_back("u_path", tableTexture(plan.pathTable));
    for (const PlannedImage& image : plan.images) {
        // The sheet is held even while a material does not read it, so that editing uploads
        // nothing.
        if (!program.unitOf(image.uniform) && &image != plan.images.data()) continue;
        if (!image.source) {
            textures.others.emplace_back(
                image.uniform,
                std::make_shared<gl::Texture>(glm::ivec2(1), gl::Format::Floats, &image.color));
        } else if (image.followsLayout) {
            textures.sheets.emplace_back(image.uniform, sheetTexture(*image.source, plan));
        } else {
            textures.others.emplace_back(image.uniform, imageTexture(image.source->pages.front()));
        }
    }
    return textures;
}

void TextureCache::bind(const DrawTextures& textures, const Program& program) const {
    const auto bindOne = [&](const std::string& uniform, const gl::Texture& texture,
                             GLuint sampler) {
        const auto unit = program.unitOf(uniform);
        if (!unit) return;
        glActiveTexture(GL_TEXTURE0 + *unit);
        glBindTexture(GL_TEXTURE_2D, texture.name());
        glBindSampler(*unit, sampler);
    };
    for (const auto& [uniform, sheet] : textures.sheets) {
        const auto& sampler =
            textures.sheetsArePlain ? plainSampler_ : texelSamplers_[sheet->firstLevel()];
        bindOne(uniform, sheet->texture(), sampler.name());
    }
    for (const auto& [uniform, texture] : textures.others) bindOne(uniform, *texture, 0);
    glActiveTexture(GL_TEXTURE0);
}

std::shared_ptr<SheetTexture> TextureCache::sheetTexture(const Sheet& source,
                                                         const DrawPlan& plan) {
    const Sheet& sheet = *plan.images.front().source;
    for (const auto& held : sheets_) {
        if (auto texture = held.lock(); texture->serves(source, sheet, plan.layout)) return texture;
    }
    ++sheetsUploaded_;
    auto texture = std::make_shared<SheetTexture>(source, sheet, plan.layout);
    sheets_.push_back(texture);
    return texture;
}

std::shared_ptr<gl::Texture> TextureCache::imageTexture(const ImagePtr& image) {
    for (const auto& [held, texture] : images_) {
        if (held == image) return texture.lock();
    }
    const glm::ivec2 sizePx = glm::min(image->sizePx(), maxSidePx_);
    const Image smaller =
        sizePx == image->sizePx() ? Image() : resample(*image, image->bounds(), sizePx);
    auto texture = std::make_shared<gl::Texture>(
        sizePx, gl::Format::Bytes, (sizePx == image->sizePx() ? *image : smaller).row(0));
    texture->setSmooth(true);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    images_.emplace_back(image, texture);
    return texture;
}

}  // namespace zoetrope
