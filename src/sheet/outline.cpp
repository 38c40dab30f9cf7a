#include "sheet/outline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace zoetrope {
namespace {

// Keeps a centre that lies exactly on an edge from falling between two triangles.
constexpr double kSlackPx = 1e-4;

// The pixels whose centres lie from `low` to `high`, within `first` and the one before `end`.
std::pair<int, int> pixelsBetween(double low, double high, int first, int end) {
    const auto within = [&](double at) { return int(std::clamp<double>(at, first, end)); };
    return {within(std::ceil(low - 0.5 - kSlackPx)), within(std::floor(high + 0.5 + kSlackPx))};
}

// Where the horizontal line at `y` enters and leaves the triangle.
std::pair<double, double> spanAt(const Triangle& triangle, double y) {
    double left = std::numeric_limits<double>::infinity();
    double right = -left;
    for (size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec2 from = triangle[corner];
        const glm::dvec2 to = triangle[(corner + 1) % 3];
        if (from.y == to.y || y < std::min(from.y, to.y) || y > std::max(from.y, to.y)) continue;
        const double x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
        left = std::min(left, x);
        right = std::max(right, x);
    }
    return {left, right};
}

}  // namespace

Image cropToOutline(const Image& page, const RectPx& rect, const Outline& outline) {
    Image cut(rect.size);
    for (const Triangle& triangle : outline) {
        const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
        const auto [firstRow, endRow] = pixelsBetween(top, bottom, rect.origin.y, rect.end().y);
        for (int y = firstRow; y < endRow; ++y) {
            const auto [left, right] = spanAt(triangle, y + 0.5);
            const auto [first, end] = pixelsBetween(left, right, rect.origin.x, rect.end().x);
            const RectPx run{{first, y}, {end - first, 1}};
            if (!run.empty()) copyPixels(page, run, cut, run.origin - rect.origin);
        }
    }
    return cut;
}

}  // namespace zoetrope
