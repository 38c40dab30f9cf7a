#include "ui/gui/damage.h"

#include <algorithm>
#include <numeric>

namespace zoetrope {

constexpr int kTilePx = 16;
constexpr size_t kMostRects = 12;

void Damage::beginFrame(glm::ivec2 sizePx) {
    if (sizePx != sizePx_) forget();
    sizePx_ = sizePx;
    count_ = (sizePx + kTilePx - 1) / kTilePx;
    std::swap(tiles_, earlier_);
    tiles_.assign(size_t(count_.x) * count_.y, 1);
}

void Damage::add(glm::vec2 min, glm::vec2 max, std::uint64_t hash) {
    const bool hasArea = min.x < max.x && min.y < max.y;  // False for NaN too.
    if (!hasArea) return;
    const auto tileAt = [](float at, int count) {
        return int(std::clamp(at / kTilePx, 0.0f, float(count - 1)));
    };
    const int left = tileAt(min.x, count_.x);
    const int right = tileAt(max.x, count_.x);
    for (int y = tileAt(min.y, count_.y), bottom = tileAt(max.y, count_.y); y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            std::uint64_t& tile = tiles_[size_t(y) * count_.x + x];
            tile = (tile ^ hash) * 0x9E3779B97F4A7C15;
        }
    }
}

std::vector<RectPx> Damage::changes() const {
    const RectPx whole{{0, 0}, sizePx_};
    if (earlier_.size() != tiles_.size()) return {whole};
    const auto differs = [&](int x, int y) {
        const size_t index = size_t(y) * count_.x + x;
        return x < count_.x && tiles_[index] != earlier_[index];
    };
    std::vector<RectPx> rects;
    for (int y = 0; y < count_.y; ++y) {
        for (int x = 0; x < count_.x; ++x) {
            if (!differs(x, y)) continue;
            const int left = x;
            while (differs(x, y)) ++x;
            const RectPx run = intersect(
                {glm::ivec2(left, y) * kTilePx, glm::ivec2(x - left, 1) * kTilePx}, whole);
            const auto above = std::ranges::find_if(rects, [&](const RectPx& it) {
                return it.origin.x == run.origin.x &&
                       it.end() == run.origin + glm::ivec2(run.size.x, 0);
            });
            if (above == rects.end()) {
                rects.push_back(run);
            } else {
                *above = unite(*above, run);
            }
        }
    }
    // Each rectangle costs a pass over the vertices.
    if (rects.size() <= kMostRects) return rects;
    return {std::accumulate(rects.begin(), rects.end(), RectPx(), unite)};
}

}  // namespace zoetrope
