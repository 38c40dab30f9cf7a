// Hours of work leak nothing. ZOETROPE_SOAK_ROUNDS=2000 makes a long run of it.
#include <malloc.h>

#include "core/text.h"
#include "editor/session.h"
#include "encoders/png.h"
#include "render/capture.h"
#include "render/context.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

class Soak : public testing::Test {
protected:
    static std::unique_ptr<HeadlessContext> openContext() {
        auto opened = must(HeadlessContext::create());
        must(opened->makeCurrent());
        return opened;
    }

    static size_t heapBytes() {
        const auto heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    }

    Path writeSheet(std::uint8_t red) const {
        Image image({256, 256});
        std::ranges::fill(image.pixels(), Rgba{red, 0, 0, 255});
        return scratch.write("sheet.png", encodePng(image));
    }

    // As the window does after each input. Gives the picture's first pixel.
    Rgba settle() {
        editor.endGesture();
        while (editor.update() || !editor.jobs.running().empty()) editor.jobs.wait(1);
        prepared = renderer.prepare(editor.scene());
        must(prepared.scene().check());
        return must(capture.draw(renderer, prepared, editor.moment)).at(0, 0);
    }

    void work(int round, int shader) {
        session.open({"builtin:/assets/samples/lit.zoetrope"});
        settle();
        session.open({writeSheet(0)});
        settle();
        editor.editLayer("Grid", [&](Layer& it) { it.sheet.grid = {.count = {round % 7 + 1, 2}}; });
        settle();
        editor.edit("Code", [&](Document& it) {
            it.templates["sprite"].glsl = fmt::format(
                "void surface(Fragment f, inout Surface s) {{ s.color = vec4(0, 1, {}, 1); }}",
                shader + 1);
        });
        ASSERT_EQ(settle(), (Rgba{0, 255, 255, 255}));
        editor.reload({writeSheet(200)});
        settle();
        editor.undo();
        ASSERT_EQ(settle(), (Rgba{200, 0, 0, 255}));
        must(session.save(scratch.folder() / "work.zoetrope"));
    }

    Scratch scratch;
    std::unique_ptr<HeadlessContext> context = openContext();
    Renderer renderer;
    PreparedScene prepared;
    Capture capture;
    Editor editor;
    Session session{editor, scratch.folder() / "state"};
};

TEST_F(Soak, LoadingEditingReloadingAndUndoingLeaveMemoryAndGlObjectsFlat) {
    const char* asked = std::getenv("ZOETROPE_SOAK_ROUNDS");
    const int half = parseInteger(asked ? asked : "28").value() / 2;
    // The first half fills the caches; a long run has more shaders than they hold.
    const auto run = [&] {
        for (int round = 0; round < half; ++round) work(round, round % (half / 4 + 1));
    };
    run();
    const int objects = gl::liveObjects();
    const size_t bytes = heapBytes();
    run();
    fmt::print("GL objects {} then {}; heap {} then {} KiB\n", objects, gl::liveObjects(),
               bytes >> 10, heapBytes() >> 10);
    EXPECT_EQ(gl::liveObjects(), objects);
    // Keeping one sheet a round would take 256 KiB each.
    EXPECT_LT(heapBytes(), bytes + (1 << 20));
}

}  // namespace
}  // namespace zoetrope
