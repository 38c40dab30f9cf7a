// Lays one image over another with a layer's blend mode, in straight alpha.
#pragma once

#include "core/image.h"

namespace zoetrope {

// Numbered as in Aseprite's files.
enum class LayerBlend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

// `opacity` runs from 0 to 1. Whatever falls outside `target` is left out.
void blendImage(const Image& source, Image& target, glm::ivec2 originPx,
                LayerBlend mode = LayerBlend::Normal, float opacity = 1);

}  // namespace zoetrope
