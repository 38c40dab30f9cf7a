// The embedded fonts, baked at the sizes and with the letters that have been asked for.
#pragma once

#include <set>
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
    // If `font` lacks letters of `text`, refresh() will add them.
    void ask(ImFont* font, std::string_view text);
    [[nodiscard]] bool incomplete() const { return incomplete_; }
    // Between frames. Says whether it baked them again.
    bool refresh(float scale);

private:
    struct Face {
        Font font = Font::Text;
        float heightPx = 0;
        ImFont* baked = nullptr;
        std::set<ImWchar> rareLetters;  // Those asked for beyond Latin-1.
        std::vector<ImWchar> ranges;    // The atlas points into it.
    };
    void startAt(float scale);
    void add(Face& face);
    void bake();

    ImFontAtlas atlas_;
    ImVector<ImWchar> iconRanges_;
    std::vector<Face> faces_;
    float scale_ = 1;
    bool incomplete_ = false;
};

}  // namespace zoetrope
