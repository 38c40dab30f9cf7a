#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "editor/pan_zoom.h"
#include "ui/gui/damage.h"

namespace zoetrope {
namespace {

TEST(PanZoom, FitsPixelArtAtAWholeZoomAndOtherArtAsLargeAsItGoes) {
    PanZoom view;
    view.layOut({700, 520}, {48, 40}, 10, true);
    EXPECT_EQ(view.zoom(), 12);
    EXPECT_EQ(view.originPx(), glm::vec2(62, 20));
    view.layOut({700, 520}, {48, 40}, 10, false);
    EXPECT_EQ(view.zoom(), 12.5f);
}

TEST(PanZoom, ZoomKeepsWhatIsUnderThePointerInPlace) {
    PanZoom view;
    view.layOut({400, 400}, {100, 100}, 0, true);
    view.zoomBy(2, {100, 300});
    view.layOut({400, 400}, {100, 100}, 0, true);
    EXPECT_EQ(view.zoom(), 8);
    EXPECT_EQ(view.originPx() + glm::vec2(25, 75) * 8.0f, glm::vec2(100, 300));
}

TEST(PanZoom, ThePictureCannotBeDraggedOutOfView) {
    PanZoom view;
    view.layOut({420, 420}, {100, 100}, 10, true);
    view.pan({1e6, 0});
    view.layOut({420, 420}, {100, 100}, 10, true);
    EXPECT_EQ(view.originPx().x, 400);
}

TEST(Damage, CoversEachPixelOfWhatChangedExactlyOnce) {
    const glm::ivec2 sizePx(203, 117);
    unsigned seed = 1;
    const auto below = [&](int limit) { return rand_r(&seed) % limit; };
    for (int round = 0; round < 40; ++round) {
        std::vector<RectPx> shapes(1 + round / 2);
        for (RectPx& shape : shapes)
            shape = {{below(210) - 5, below(120)}, {1 + below(40), 1 + below(20)}};
        Damage damage;
        for (const int frame : {0, 0, 1}) {
            damage.beginFrame(sizePx);
            damage.add({0, 0}, sizePx, 99);
            for (const RectPx& shape : shapes) damage.add(shape.origin, shape.end(), 7 + frame);
        }
        const std::vector<RectPx> changes = damage.changes();
        for (const RectPx& shape : shapes) {
            const RectPx seen = intersect(shape, {{0, 0}, sizePx});
            int covered = 0;
            for (const RectPx& change : changes)
                covered += intersect(change, seen).size.x * intersect(change, seen).size.y;
            EXPECT_EQ(covered, seen.size.x * seen.size.y);
        }
    }
}

TEST(Damage, IsNothingForTheSameFrameAndEverythingAtANewSize) {
    Damage damage;
    for (int frame = 0; frame < 2; ++frame) {
        damage.beginFrame({100, 50});
        damage.add({3, 3}, {20, 20}, 1);
    }
    EXPECT_TRUE(damage.changes().empty());
    damage.beginFrame({101, 50});
    EXPECT_EQ(damage.changes(), (std::vector<RectPx>{{{0, 0}, {101, 50}}}));
}

}  // namespace
}  // namespace zoetrope
