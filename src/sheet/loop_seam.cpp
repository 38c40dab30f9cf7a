#include "sheet/loop_seam.h"

#include <cstdlib>

namespace zoetrope {
namespace {

constexpr int kProbesAcross = 48;
constexpr int kMostSteps = 256;
constexpr double kClearlyMore = 1.25;

// Premultiplied, at `fromPivotPx`.
glm::ivec4 colorAt(const Sheet& sheet, const Frame& frame, glm::vec2 fromPivotPx) {
    const glm::vec2 atPx = frame.pivotOrCentrePx() + fromPivotPx - glm::vec2(frame.trimPx);
    if (atPx.x < 0 || atPx.y < 0 || !RectPx{{0, 0}, frame.trimmedSizePx()}.contains(atPx))
        return {};
    const glm::ivec2 at = frame.pagePixel(atPx);
    const Rgba pixel = sheet.pages[frame.page]->at(at.x, at.y);
    return glm::ivec4(pixel.r, pixel.g, pixel.b, 255) * int(pixel.a);
}

double difference(const Sheet& sheet, const Frame& a, const Frame& b) {
    double sum = 0;
    for (int y = 0; y < kProbesAcross; ++y) {
        for (int x = 0; x < kProbesAcross; ++x) {
            const glm::vec2 share = (glm::vec2(x, y) + 0.5f) / float(kProbesAcross);
            const glm::vec2 fromPivotPx = share * glm::vec2(a.sizePx) - a.pivotOrCentrePx();
            const glm::ivec4 change =
                colorAt(sheet, a, fromPivotPx) - colorAt(sheet, b, fromPivotPx);
            sum +=
                std::abs(change.r) + std::abs(change.g) + std::abs(change.b) + std::abs(change.a);
        }
    }
    return sum;
}

}  // namespace

bool jumpsAtItsEnd(const Sheet& sheet, const Playlist& playlist) {
    const int size = playlist.size();
    const auto changeAfter = [&](int step) {
        return difference(sheet, sheet.frames[playlist.steps[step].frame],
                          sheet.frames[playlist.steps[(step + 1) % size].frame]);
    };
    const double atTheEnd = changeAfter(size - 1);
    for (int step = 0; step < size - 1; step += size / kMostSteps + 1) {
        if (atTheEnd <= kClearlyMore * changeAfter(step)) return false;
    }
    return size > 1;
}

}  // namespace zoetrope
