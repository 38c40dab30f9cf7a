// Puts ImGui's frames on the screen. The window's picture is kept in a texture and only what has
// changed is drawn again, so a playing sprite does not pay for the panels round it.
#pragma once

#include <deque>

#include "render/gl.h"
#include "ui/gui/damage.h"
#include "ui/gui/gui.h"

namespace zoetrope {

class Presenter {
public:
    void beginFrame();
    void noteVersion(unsigned texture, std::uint64_t version) { versions_[texture] = version; }
    void addCallback(glm::vec2 min, glm::vec2 max, std::uint64_t version,
                     std::function<void()> draw);
    void addChecker(glm::vec2 min, glm::vec2 max, int squarePx);
    void redrawAll() { damage_.forget(); }
    void present(ImDrawData& data, PlatformWindow& window);

private:
    struct Callback {
        RectPx rect;
        std::uint64_t version = 0;
        std::function<void()> draw;
    };
    static void call(const ImDrawList* list, const ImDrawCmd* command);
    void copyChecker(glm::ivec2 originPx, int squarePx);
    void hash(const ImDrawList& list, const ImDrawCmd& command);

    Damage damage_;
    std::optional<gl::Target> picture_;  // With its top row first.
    std::optional<gl::Target> checker_;
    std::map<unsigned, std::uint64_t> versions_;
    std::deque<Callback> callbacks_;
    std::uint64_t frame_ = 0;
};

}  // namespace zoetrope
