#include "editor/pan_zoom.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace zoetrope {
namespace {

constexpr float kLeastZoom = 1.0f / 1024;
constexpr float kMostZoom = 256;

// Powers of two, and one and a half times each.
float nextZoom(float zoom, bool up) {
    const float from = zoom * (up ? 1.01f : 0.99f);
    const float below = std::exp2(std::floor(std::log2(from)));
    const bool pastMiddle = from > 1.5f * below;
    return below * (up ? (pastMiddle ? 2 : 1.5f) : (pastMiddle ? 1.5f : 1));
}

}  // namespace

void PanZoom::layOut(glm::vec2 viewPx, glm::vec2 picturePx, float marginPx, bool wholeZoom) {
    viewPx_ = viewPx;
    picturePx_ = picturePx;
    if (fits_) {
        const glm::vec2 room = glm::max(viewPx - 2 * marginPx, 1.0f) / picturePx;
        zoom_ = std::min(room.x, room.y);
        if (wholeZoom && (zoom_ >= 2 || (zoom_ > 1 && zoom_ < 1.25f))) zoom_ = std::floor(zoom_);
        shift_ = {0, 0};
    }
    // Some of the picture always stays in view.
    const glm::vec2 reach = (picturePx + glm::max(viewPx - 4 * marginPx, 0.0f) / zoom_) / 2.0f;
    shift_ = glm::clamp(shift_, -reach, reach);
}

void PanZoom::zoomTo(float zoom, glm::vec2 aboutPx) {
    zoom = std::clamp(zoom, std::min(kLeastZoom, zoom_), std::max(kMostZoom, zoom_));
    shift_ += (aboutPx - centreOfView()) * (1 / zoom_ - 1 / zoom);
    zoom_ = zoom;
    fits_ = false;
}

void PanZoom::zoomBy(float steps, glm::vec2 aboutPx) {
    // A touchpad sends fractions of a step.
    if (steps != std::round(steps)) return zoomTo(zoom_ * std::exp2(steps / 2), aboutPx);
    for (int step = 0; step < int(std::abs(steps)); ++step)
        zoomTo(nextZoom(zoom_, steps > 0), aboutPx);
}

void PanZoom::pan(glm::vec2 byPx) {
    shift_ -= byPx / zoom_;
    fits_ &= byPx == glm::vec2(0);
}

glm::vec2 PanZoom::originPx() const {
    return glm::round(centreOfView() - (picturePx_ / 2.0f + shift_) * zoom_);
}

}  // namespace zoetrope
