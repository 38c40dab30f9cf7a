// The picture, with its backdrop, onion skin and outlines.
#pragma once

#include "editor/pan_zoom.h"
#include "ui/app.h"

namespace zoetrope {

// Fills the current window with a view that the wheel zooms and the other buttons pan. It is the
// last item afterwards.
void zoomableView(const char* name, PanZoom& view);

// Darkens the current window, all but the picture from `min` to `max`.
void drawWellRound(glm::vec2 min, glm::vec2 max);

class Preview {
public:
    // Fills the current window.
    void draw(App& app, const std::vector<std::unique_ptr<Panel>>& panels);
    void addActions(App& app);
    void drawToolbar(App& app);
    void fit() { view_.fit(); }
    [[nodiscard]] float zoom() const { return view_.zoom(); }

private:
    void drawPicture(App& app);

    PanZoom view_;
    PreviewSurface surface_;
    bool onion_ = false;
};

}  // namespace zoetrope
