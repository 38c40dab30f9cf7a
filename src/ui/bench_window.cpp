#include "ui/bench_window.h"

#include <glad/gl.h>

#include "core/limits.h"
#include "render/capture.h"
#include "ui/gui/platform_window.h"

namespace zoetrope {

Result<BenchResult> runBenchWindow(const Scene& scene, Nanos start, int count, bool keepLastFrame) {
    if (std::max(scene.outputPx.x, scene.outputPx.y) > kMaxCanvasSidePx) {
        return fail("a window of {}x{} is too large", scene.outputPx.x, scene.outputPx.y);
    }
    TRY_ASSIGN(const auto window, PlatformWindow::open({.title = "zoetrope bench",
                                                        .sizePx = scene.outputPx,
                                                        .resizable = false,
                                                        .vsync = false}));
    Renderer renderer;
    const PreparedScene prepared = renderer.prepare(scene);
    TRY(prepared.scene().check());

    const glm::vec4 back = toFloats(scene.background);
    const glm::ivec2 sizePx = window->framebufferPx();
    const View view{.viewportPx = sizePx,
                    .zoom = glm::dvec2(sizePx) / glm::dvec2(scene.sizePx),
                    .toWindow = true,
                    .overOpaque = true};
    glViewport(0, 0, sizePx.x, sizePx.y);
    glClearColor(back.r * back.a, back.g * back.a, back.b * back.a, 1);

    BenchResult result;
    Moment moment;
    for (int frame = -1; frame < count; ++frame) {
        const Nanos began = now();
        moment.time = start + frame * kSecond / 60;
        glClear(GL_COLOR_BUFFER_BIT);
        const DrawStats stats = renderer.draw(prepared, moment, view);
        window->present();
        glFinish();
        window->waitForEvents(0);
        window->events.clear();
        if (window->closeAsked)
            return fail("the window was closed after {} of {} frames", frame + 1, count);
        if (frame < 0) continue;
        result.total += now() - began;
        result.outsideDriver += stats.outsideDriver;
        result.quads = stats.quads;
    }
    if (keepLastFrame) {
        TRY_ASSIGN(result.lastFrame, Capture().draw(renderer, prepared, moment));
    }
    return result;
}

}  // namespace zoetrope
