// Draws the sheets that the tests cut and check.
#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

#include "sheet/slice.h"
#include "support/scratch.h"

namespace zoetrope {

constexpr Rgba kClear{0, 0, 0, 0};
constexpr Rgba kBlack{0, 0, 0, 255};
constexpr Rgba kMagenta{255, 0, 255, 255};
constexpr Rgba kOrange{230, 130, 40, 255};

// The same number from 0 to 255 for the same arguments, on every platform.
inline std::uint8_t noise(unsigned a, unsigned b = 0, unsigned c = 0) {
    unsigned mixed = a * 0x9E3779B1U + b * 0x85EBCA77U + c * 0xC2B2AE3DU + 1;
    for (int round = 0; round < 2; ++round) mixed = (mixed ^ mixed >> 15U) * 0x2C1B3C6DU;
    return std::uint8_t(mixed >> 24U);
}

inline Image paint(glm::ivec2 sizePx, const std::function<Rgba(int x, int y)>& colorAt) {
    Image image(sizePx);
    for (int y = 0; y < sizePx.y; ++y) {
        for (int x = 0; x < sizePx.x; ++x) image.at(x, y) = colorAt(x, y);
    }
    return image;
}

inline void fill(Image& image, const RectPx& rect, Rgba color) {
    copyPixels(paint(rect.size, [&](int, int) { return color; }), {{0, 0}, rect.size}, image,
               rect.origin);
}

// Paints a frame: u and v run from -1 to 1 across its cell.
using Art = std::function<Rgba(int frame, double u, double v)>;

// A figure that bobs and swings its legs.
inline Rgba walker(int frame, double u, double v) {
    const double swing = std::sin(frame * 0.9 + 0.3);
    v += 0.08 * std::cos(frame * 1.7);
    if (std::hypot(u - 0.1, v + 0.5) < 0.3) return {250, 210, 170, 255};
    if (std::abs(u) < 0.45 && std::abs(v) < 0.3) return {60, std::uint8_t(90 + frame), 200, 255};
    const bool leg = v > 0 && v < 0.8 && std::abs(std::abs(u) - 0.2 - 0.4 * v * swing) < 0.17;
    return leg ? kOrange : kClear;
}

// A ball that reaches all four sides of its cell, with a spot that goes round.
inline Rgba ball(int frame, double u, double v) {
    if (std::hypot(u, v) > 1) return kClear;
    const bool spot = std::hypot(u - 0.4 * std::cos(frame), v - 0.4 * std::sin(frame)) < 0.3;
    return spot ? Rgba{255, 255, 200, 255} : kOrange;
}

// An opaque shot from a panning camera.
inline Rgba footage(int frame, double u, double v) {
    const auto level = [](double wave) { return std::uint8_t(128 + 100 * std::sin(wave)); };
    return {level(1.3 * u + v + frame * 0.2), level(v - 0.7 * u), level(2 * u * v + frame * 0.1),
            255};
}

struct Layout {
    glm::ivec2 count;
    glm::ivec2 cellPx;
    int marginPx = 0;
    int spacingPx = 0;
    glm::ivec2 extraPx{0};        // At the right and the bottom.
    Rgba ground = kClear;         // Behind the art.
    std::optional<Rgba> lines;    // In the margin and the gaps.
    std::vector<int> rowLengths;  // For ragged rows.
};

inline Image drawSheet(const Layout& layout, const Art& art) {
    const glm::ivec2 pitchPx = layout.cellPx + layout.spacingPx;
    const glm::ivec2 usedPx = layout.count * pitchPx - layout.spacingPx;
    return paint(usedPx + 2 * layout.marginPx + layout.extraPx, [&](int x, int y) {
        const glm::ivec2 at = glm::ivec2(x, y) - layout.marginPx;
        const glm::ivec2 cell = at / pitchPx;
        const glm::ivec2 within = at % pitchPx;
        if (!RectPx{{0, 0}, usedPx}.contains(at) ||
            !RectPx{{0, 0}, layout.cellPx}.contains(within)) {
            return layout.lines.value_or(layout.ground);
        }
        if (!layout.rowLengths.empty() && cell.x >= layout.rowLengths[cell.y]) return layout.ground;
        const Rgba color =
            art(cell.y * layout.count.x + cell.x, (2 * within.x + 1.0) / layout.cellPx.x - 1,
                (2 * within.y + 1.0) / layout.cellPx.y - 1);
        return color.a != 0 ? color : layout.ground;
    });
}

inline Sheet slice(Image image, const GridSpec& spec, std::optional<Rgba> background = {},
                   CellOrder order = CellOrder::Rows) {
    const Sheet bare{.pages = {std::make_shared<const Image>(std::move(image))}};
    return must(sliceGrid(bare, spec, order, background));
}

}  // namespace zoetrope
