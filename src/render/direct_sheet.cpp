#include "render/direct_sheet.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

// A frame's visible texels with a border of one, and the part of them that its quad shows.
struct VisiblePart {
    Image pixels;
    glm::vec4 shownPx{0};  // Left, top, right and bottom, in `pixels`.
    glm::vec4 frameUv{0};  // The same part, in the untrimmed frame.
};

// The frame's stored rectangle, upright and at the level that the general shader would read.
Image uprightAtLevel(const Sheet& sheet, const Frame& frame, const RectPx& rect, int level) {
    const auto [image, from] = storedPixels(sheet.pages[frame.page], frame);
    Sheet source{.pages = {image}};
    Frame stored{.rectPx = from, .quarterTurns = frame.quarterTurns};
    if (level > 0) {
        reduceFrame(*image, from, rect, sheet.premultiplied,
                    [&](int at, const RectPx&, const Image& pixels) {
                        if (at > level) return;
                        source.pages = {std::make_shared<Image>(crop(pixels, pixels.bounds()))};
                        stored.rectPx = pixels.bounds();
                    });
    }
    stored.sizePx = stored.trimmedSizePx();
    return restoreFrame(source, stored);
}

// In the order of bytes that GPUs and window systems keep: blue first.
Rgba finishedBgra(Rgba pixel, const glm::vec4& tint, bool premultiplied) {
    const glm::vec4 color = toFloats(pixel) * tint;
    return toRgba(
        {glm::vec3(color.b, color.g, color.r) * (premultiplied ? tint.a : color.a), color.a});
}

VisiblePart cutToVisible(const SceneLayer& layer, const DrawPlan& plan, int index, int level) {
    const Frame& frame = layer.sheet->frames[index];
    if (frame.rectPx.empty()) return {};
    const Image upright = uprightAtLevel(*layer.sheet, frame, plan.layout.rects[index], level);
    const glm::vec2 scale = glm::vec2(upright.sizePx()) / glm::vec2(frame.trimmedSizePx());
    const glm::vec2 trimPx = glm::vec2(layer.trimInBox(frame)) * scale;
    const glm::vec2 framePx = glm::vec2(layer.frameSizePx) * scale;

    const RectPx visible =
        layer.sheet->premultiplied ? upright.bounds() : visibleBounds(upright, upright.bounds());
    if (visible.empty()) return {};
    const glm::vec4 tint = plan.uniforms.at("u_tint");
    VisiblePart part{Image(visible.size + 2)};
    for (int y = 0; y < part.pixels.sizePx().y; ++y) {
        for (int x = 0; x < part.pixels.sizePx().x; ++x) {
            // The border holds what frame_texel.glsl reads there: the frame's edge, or nothing.
            const glm::vec2 centrePx = glm::vec2(visible.origin + glm::ivec2(x, y)) - 0.5f + trimPx;
            const glm::ivec2 from =
                glm::floor(glm::clamp(centrePx, glm::vec2(0.5f), framePx - 0.5f) - trimPx);
            if (!upright.bounds().contains(from)) continue;
            part.pixels.at(x, y) =
                finishedBgra(upright.at(from.x, from.y), tint, layer.sheet->premultiplied);
        }
    }
    // Filtering spreads a texel by half of one, as far as the frame goes.
    const glm::vec2 originPx = trimPx + glm::vec2(visible.origin) - 1.0f;
    const glm::vec2 firstPx = glm::max(originPx + 0.5f, 0.0f);
    const glm::vec2 lastPx = glm::min(originPx + glm::vec2(visible.size) + 1.5f, framePx);
    part.shownPx = {firstPx - originPx, lastPx - originPx};
    part.frameUv = {firstPx / framePx, lastPx / framePx};
    return part;
}

}  // namespace

std::optional<int> directLevel(const SceneLayer& layer, const DrawPlan& plan, glm::dvec2 zoom) {
    const glm::vec4 tint = plan.uniforms.at("u_tint");
    // The short way runs no fragment code, so any setting that the shader reads rules it out.
    const bool plain =
        layer.shape == &kScatter && plan.material->isPlain && layer.settings.shaderValues.empty() &&
        plan.variant.frameBlend == FrameBlend::None && plan.variant.finish == Finish::Blend &&
        plan.state.blend != Blend::Opaque && layer.settings.scroll.wraps() == glm::bvec2(false) &&
        tint == glm::clamp(tint, 0.0f, 1.0f);
    if (!plain) return {};
    if (layer.settings.filter == Filter::Nearest) return 0;
    const glm::dvec2 texelsPerPixel =
        glm::dvec2(layer.frameSizePx) / glm::dvec2(layer.spriteSizePx()) / zoom;
    if (layer.settings.filter == Filter::Sharp && std::min(texelsPerPixel.x, texelsPerPixel.y) < 1)
        return {};
    // As reduce_frame.glsl chooses.
    return int(std::clamp(
        std::floor(std::log2(std::max(texelsPerPixel.x, texelsPerPixel.y)) + 0.25), 0.0, 32.0));
}

std::optional<DrawTextures> makeDirectSheet(const SceneLayer& layer, const DrawPlan& plan,
                                            int level, int maxSidePx) {
    std::vector<VisiblePart> parts;
    Sheet loose;
    for (const int index : plan.frames) {
        parts.push_back(cutToVisible(layer, plan, index, level));
        loose.frames.push_back(
            {.page = int(loose.frames.size()), .rectPx = parts.back().pixels.bounds()});
    }
    const auto layout = packFrames(loose, maxSidePx);
    if (!layout) return {};
    Image packed(layout->sizePx);
    for (size_t i = 0; i < parts.size(); ++i)
        copyPixels(parts[i].pixels, parts[i].pixels.bounds(), packed, layout->rects[i].origin);

    Table table = plan.frameTable;
    const glm::vec4 sizePx(layout->sizePx, layout->sizePx);
    for (size_t at = layer.playlists.size(); at < table.size(); at += kTexelsPerStep) {
        const size_t i =
            std::ranges::lower_bound(plan.frames, int(table[at].z)) - plan.frames.begin();
        const glm::ivec2 origin = layout->rects[i].origin;
        table[at + 1] = (parts[i].shownPx + glm::vec4(origin, origin)) / sizePx;
        table[at + 2] = parts[i].frameUv;
    }
    const auto frames =
        std::make_shared<gl::Texture>(layout->sizePx, gl::Format::BgraBytes, packed.row(0));
    frames->setSmooth(layer.settings.filter != Filter::Nearest);
    return DrawTextures{
        .others = {{"u_sheet", frames}, {"u_frames", tableTexture(std::move(table))}}};
}

}  // namespace zoetrope
