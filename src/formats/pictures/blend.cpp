// The formulas are those of the W3C's Compositing and Blending Level 1, plus Aseprite's three
// arithmetic modes.
#include "formats/pictures/blend.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace zoetrope {
namespace {

float hardLight(float under, float over) {
    return over <= 0.5f ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
}

float softLight(float under, float over) {
    if (over <= 0.5f) return under - (1 - 2 * over) * under * (1 - under);
    const float lifted =
        under <= 0.25f ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    return under + (2 * over - 1) * (lifted - under);
}

// At most 1, and 0 for 0/0.
float ratio(float a, float b) {
    if (a <= 0) return 0;
    return a >= b ? 1 : a / b;
}

float mixChannel(LayerBlend mode, float under, float over) {
    switch (mode) {
        case LayerBlend::Multiply: return under * over;
        case LayerBlend::Screen: return under + over - under * over;
        case LayerBlend::Overlay: return hardLight(over, under);
        case LayerBlend::Darken: return std::min(under, over);
        case LayerBlend::Lighten: return std::max(under, over);
        case LayerBlend::ColorDodge: return ratio(under, 1 - over);
        case LayerBlend::ColorBurn: return 1 - ratio(1 - under, over);
        case LayerBlend::HardLight: return hardLight(under, over);
        case LayerBlend::SoftLight: return softLight(under, over);
        case LayerBlend::Difference: return std::abs(under - over);
        case LayerBlend::Exclusion: return under + over - 2 * under * over;
        case LayerBlend::Addition: return std::min(under + over, 1.0f);
        case LayerBlend::Subtract: return std::max(under - over, 0.0f);
        case LayerBlend::Divide: return ratio(under, over);
        default: return over;
    }
}

float lowest(glm::vec3 color) {
    return std::min({color.r, color.g, color.b});
}

float highest(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

float luminosity(glm::vec3 color) {
    return 0.3f * color.r + 0.59f * color.g + 0.11f * color.b;
}

glm::vec3 withLuminosityOf(glm::vec3 color, glm::vec3 model) {
    const float level = luminosity(model);
    const glm::vec3 chroma = color - luminosity(color);
    // Fades toward grey just enough to stay within 0 to 1.
    return level +
           chroma * std::min(ratio(level, -lowest(chroma)), ratio(1 - level, highest(chroma)));
}

glm::vec3 withSaturationOf(glm::vec3 color, glm::vec3 model) {
    const float range = highest(color) - lowest(color);
    if (range <= 0) return glm::vec3(0);
    return (color - lowest(color)) * (highest(model) - lowest(model)) / range;
}

glm::vec3 mixColor(LayerBlend mode, glm::vec3 under, glm::vec3 over) {
    switch (mode) {
        case LayerBlend::Normal: return over;
        case LayerBlend::Hue: return withLuminosityOf(withSaturationOf(over, under), under);
        case LayerBlend::Saturation: return withLuminosityOf(withSaturationOf(under, over), under);
        case LayerBlend::Color: return withLuminosityOf(over, under);
        case LayerBlend::Luminosity: return withLuminosityOf(under, over);
        default:
            return {mixChannel(mode, under.r, over.r), mixChannel(mode, under.g, over.g),
                    mixChannel(mode, under.b, over.b)};
    }
}

Rgba blendPixel(Rgba underPixel, Rgba overPixel, LayerBlend mode, float opacity) {
    const glm::vec4 under = toFloats(underPixel);
    const glm::vec4 over = toFloats(overPixel);
    const glm::vec3 mixed = glm::vec3(over) * (1 - under.a) + mixColor(mode, under, over) * under.a;
    const float cover = over.a * opacity;
    const float showing = under.a * (1 - cover);
    return toRgba(
        {(mixed * cover + glm::vec3(under) * showing) / (cover + showing), cover + showing});
}

}  // namespace

void blendImage(const Image& source, Image& target, glm::ivec2 originPx, LayerBlend mode,
                float opacity) {
    if (opacity <= 0) return;
    const RectPx area = intersect({originPx, source.sizePx()}, target.bounds());
    for (int y = area.origin.y; y < area.end().y; ++y) {
        for (int x = area.origin.x; x < area.end().x; ++x) {
            const Rgba over = source.at(x - originPx.x, y - originPx.y);
            if (over.a == 0) continue;
            Rgba& under = target.at(x, y);
            const bool replaces = under.a == 0 || (over.a == 255 && mode == LayerBlend::Normal);
            under = replaces && opacity == 1 ? over : blendPixel(under, over, mode, opacity);
        }
    }
}

}  // namespace zoetrope
