// The embedded fonts, baked at the sizes that have been asked for.
#pragma once

#include <vector>

#include "ui/gui/gui.h"

namespace zoetrope {

class Fonts {
public:
    // Needs no window, so it can run on a thread while one opens.
    explicit Fonts(float scale);

    [[nodiscard]] ImFontAtlas& atlas() { return atlas_; }
    [[nodiscard]] float usualHeightPx(Font font) const;
    // The nearest that there is. If a nearer one could be baked, refresh() will.
    [[nodiscard]] ImFont* find(Font font, float heightPx);
    [[nodiscard]] bool incomplete() const;
    // Between frames. Says whether it baked them again.
    bool refresh(float scale);

private:
    struct Face {
        Font font = Font::Text;
        float heightPx = 0;
        ImFont* baked = nullptr;
    };
    void startAt(float scale);
    void add(Face& face);
    void bake();

    ImFontAtlas atlas_;
    ImVector<ImWchar> iconRanges_;
    std::vector<Face> faces_;
    float scale_ = 1;
};

}  // namespace zoetrope
