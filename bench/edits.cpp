// Times what the window does between an edit and its picture. Usage: edits SHEET
#include <glad/gl.h>

#include <functional>

#include "model/history.h"
#include "render/context.h"
#include "render/gl.h"
#include "render/renderer.h"

namespace zoetrope {
namespace {

constexpr int kEdits = 30;
constexpr glm::ivec2 kPreviewPx{720, 520};

void timeEdits(std::string_view work, History history,
               const std::function<void(History&, int)>& edit) {
    Assets assets;
    Renderer renderer;
    PreparedScene prepared;
    const gl::Target target(kPreviewPx, gl::Format::Bytes);
    target.bind();
    Nanos began = 0;
    for (int step = -1; step < kEdits; ++step) {
        if (step == 0) began = now();
        edit(history, step + 1);
        prepared = renderer.prepare(resolveScene(history.current(), assets));
        assets.prune();
        const glm::dvec2 fit = glm::dvec2(kPreviewPx) / glm::dvec2(prepared.scene().sizePx);
        renderer.draw(
            prepared, {},
            {.viewportPx = kPreviewPx, .zoom = glm::dvec2(std::min(fit.x, fit.y)), .urgent = true});
        glFinish();
    }
    fmt::print("| {} | {:.1f} | {} |\n", work, double(now() - began) / kMillisecond / kEdits,
               renderer.sheetsUploaded());
}

void dragColumns(const Path& sheet) {
    Document document;
    document.addLayer({sheet});
    timeEdits("a step of the columns slider on a 4096 px sheet", History(),
              [&](History& history, int step) {
                  document.layers[0].sheet.grid = GridSpec{.count = {step + 1, 5}};
                  history.edit(document, "Columns");
              });
}

void undo(int layers) {
    Document document{.canvas = {.sizePx = glm::ivec2(1280, 720)}};
    for (int i = 0; i < layers; ++i) {
        document.addLayer({"builtin:/assets/samples/walker.png"}).placement.offsetPx = {
            i % 40 * 30 - 600, i / 40 * 26 - 320};
    }
    History history(document);
    for (int step = 0; step <= kEdits; ++step) {
        document.layers[step].placement.depth += 1;
        history.edit(document, "Depth");
        history.endGesture();
    }
    timeEdits(fmt::format("undo in a document of {} layers", layers), history,
              [](History& it, int) { it.undo(); });
}

}  // namespace
}  // namespace zoetrope

int main(int count, char** words) {
    using namespace zoetrope;
    const auto context = HeadlessContext::create();
    if (count != 2 || !context || !(*context)->makeCurrent()) return 1;
    fmt::print("| edit | ms to its picture | uploads in all |\n| --- | --- | --- |\n");
    dragColumns(words[1]);
    undo(100);
    undo(1000);
}
