// Where a picture lies in a view that zooms and pans.
#pragma once

#include <glm/vec2.hpp>

namespace zoetrope {

class PanZoom {
public:
    // In every frame. Until the user zooms or pans, the picture is as large as fits inside the
    // margin; with `wholeZoom`, at a whole number where that costs little room.
    void layOut(glm::vec2 viewPx, glm::vec2 picturePx, float marginPx, bool wholeZoom);

    // `aboutPx` is in the view, and what lies under it stays there.
    void zoomTo(float zoom, glm::vec2 aboutPx);
    // Whole steps land on 1, 2, 3, 4, 6, 8 and so on, where texels are all of one size.
    void zoomBy(float steps, glm::vec2 aboutPx);
    void pan(glm::vec2 byPx);
    void fit() { fits_ = true; }

    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] glm::vec2 centreOfView() const { return viewPx_ / 2.0f; }
    // The picture's top-left corner in the view, on a whole pixel.
    [[nodiscard]] glm::vec2 originPx() const;

private:
    bool fits_ = true;
    float zoom_ = 1;
    glm::vec2 shift_{0};  // From the picture's centre to the view's, in the picture's pixels.
    glm::vec2 viewPx_{1};
    glm::vec2 picturePx_{1};
};

}  // namespace zoetrope
