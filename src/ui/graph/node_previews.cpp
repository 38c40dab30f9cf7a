#include "ui/graph/node_previews.h"

#include <glad/gl.h>

#include <algorithm>

#include "ui/gui/gui.h"

namespace zoetrope {
namespace {

constexpr const char* kTemplateName = "node preview";
constexpr float kLeastZoom = 0.3f;
constexpr size_t kMostKept = 128;
constexpr Nanos kDrawInterval = 33 * kMillisecond;
constexpr Nanos kFrameBudget = 6 * kMillisecond;

// The selected layer alone, as a plain sprite of the material `source`.
Scene previewScene(Editor& editor, const OpenGraph& open, const std::string& source) {
    for (const Node& node : open.graph().nodes) {
        // Through the editor's own assets, so that an image is decoded once.
        const Value& initial = node.parameter.initial;
        if (initial.kind == Value::Kind::Image)
            (void)editor.assets().get(LoadSheet{{initial.image}});
    }
    const SceneLayer& shown = *editor.layer();
    Instance instance{
        .id = shown.instance.id, .templateName = kTemplateName, .values = shown.instance.values};
    instance.values.erase("tint");
    const bool isSmall = std::max(shown.frameSizePx.x, shown.frameSizePx.y) <= 2 * kPreviewSide;
    const Document document{.layers = {{.id = shown.settings.id,
                                        .sheet = shown.settings.sheet,
                                        .playback = shown.settings.playback,
                                        .scroll = shown.settings.scroll,
                                        .filter = isSmall ? Filter::Nearest : Filter::Linear,
                                        .instanceId = instance.id}},
                            .instances = {instance},
                            .templates = {{kTemplateName, {.glsl = source}}}};
    Assets assets = editor.assets();
    return resolveScene(document, assets);
}

}  // namespace

void NodePreviews::update(App& app, const OpenGraph& open, const Camera& camera, bool busy) {
    const SceneLayer* layer = app.editor.layer();
    if (std::exchange(visits_, open.visits()) != open.visits()) entries_.clear();
    const auto shows = [&](const NodeShape* shape) {
        return shape && shape->preview && camera.zoom >= kLeastZoom &&
               camera.visible().touches(*shape->preview);
    };
    const bool crowded = entries_.size() > kMostKept;
    std::erase_if(entries_, [&](const auto& entry) {
        const NodeShape* shape = open.layout().find(entry.first);
        return !shape || !shape->preview || (crowded && !shows(shape));
    });
    if (!layer || !layer->sheet || app.editor.sceneLags()) return;

    // Those that have waited longest go first, in case time runs out.
    std::multimap<int, const NodeShape*> queue;
    for (const NodeShape& shape : open.layout().nodes) {
        if (shows(&shape)) queue.emplace(entries_[shape.id].drawnAs, &shape);
    }
    const Nanos deadline = now() + kFrameBudget;
    for (const auto& [drawnAs, shape] : queue) {
        if (now() > deadline) return wakeAfter();
        refresh(app, open, *shape, busy);
        Entry& entry = entries_[shape->id];
        if (entry.prepared) draw(app, entry, int(px(kPreviewSide * (camera.zoom > 1.3f ? 2 : 1))));
    }
}

void NodePreviews::refresh(App& app, const OpenGraph& open, const NodeShape& shape, bool busy) {
    Entry& entry = entries_[shape.id];
    const std::pair versions(open.version(), app.editor.sceneVersion());
    if (entry.madeFrom == versions) return;
    const bool mayCompile = !busy && now() >= nextShaderAt_;
    if (!busy) wakeAfter(kDrawInterval);
    if (!mayCompile && entry.source.text.empty()) return;

    const Unit& unit = open.unitOf(shape);
    auto source =
        compileGraph(open.graph(), open.network(),
                     {.liveValues = true,
                      .favouredNode = open.selection.empty() ? 0 : *open.selection.begin(),
                      .shown = unit.results.empty() ? Wire{shape.unit} : unit.results[0]});
    if (!source) {
        entry = {.madeFrom = versions};
        return;
    }
    const bool isNewProgram = source->functions() != entry.source.functions();
    if (isNewProgram && !mayCompile) return;
    const bool sceneChanged = std::exchange(entry.madeFrom, versions).second != versions.second;
    if (source->text == entry.source.text && (!sceneChanged || !entry.prepared)) return;
    entry.source = *source;

    const Nanos start = now();
    entry.prepared = app.renderer.prepare(previewScene(app.editor, open, source->text));
    entry.drawn.reset();
    entry.fault.clear();
    const Scene& scene = entry.prepared->scene();
    const auto failure = std::ranges::find(scene.problems, Problem::Kind::Material, &Problem::kind);
    if (failure != scene.problems.end()) {
        const CompileError error = traceError(*source, kTemplateName, failure->error);
        if (error.unit == shape.unit) entry.fault = error.message;
        entry.prepared.reset();
        entry.target.reset();
    } else if (isNewProgram) {
        // A driver finishes a shader when it first draws with it.
        draw(app, entry, int(px(kPreviewSide)));
    }
    if (isNewProgram) nextShaderAt_ = now() + std::max((now() - start) / 4, kFrameBudget);
}

void NodePreviews::draw(App& app, Entry& entry, int sidePx) {
    const Scene& scene = entry.prepared->scene();
    const SceneLayer& layer = scene.layers[0];
    const Moment& moment = app.editor.moment;
    if (!layer.sheet) return;
    std::uint64_t state = sidePx;
    for (const Clock& clock : clocksOf(layer)) {
        if (clock.uniform == kPlayhead && !layer.material->readsFrames) continue;
        state = clock.smooth ? hashCombine(state, readClock(layer, clock, moment))
                             : hashCombine(state, positionOf(layer, moment).step);
        if (clock.smooth && clock.rate != 0 && app.editor.playing) wakeAfter(kDrawInterval);
    }
    if (entry.drawn == state) return;
    if (entry.drawn && now() < entry.drawnAt + kDrawInterval) return wakeAfter(kDrawInterval);

    if (!entry.target || entry.target->texture().sizePx().x != sidePx) {
        entry.target.emplace(glm::ivec2(sidePx), gl::Format::Bytes);
        entry.target->texture().setSmooth(true);
    }
    entry.target->bind();
    const ImVec4 behind = ImGui::ColorConvertU32ToFloat4(theme::kControl);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(behind.x, behind.y, behind.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const double zoom = double(sidePx) / std::max(scene.sizePx.x, scene.sizePx.y);
    app.renderer.draw(*entry.prepared, moment,
                      {.viewportPx = glm::ivec2(sidePx),
                       .originPx = (double(sidePx) - glm::dvec2(scene.sizePx) * zoom) / 2.0,
                       .zoom = glm::dvec2(zoom),
                       .overOpaque = true});
    entry.drawn = state;
    entry.drawnAs = ++drawCount_;
    entry.drawnAt = now();
}

NodePreviews::Picture NodePreviews::pictureOf(int node) const {
    const auto found = entries_.find(node);
    if (found == entries_.end() || !found->second.target) return {};
    return {&found->second.target->texture(), std::uint64_t(found->second.drawnAs)};
}

void NodePreviews::addFaults(std::map<int, std::string>& faults) const {
    for (const auto& [node, entry] : entries_) {
        if (!entry.fault.empty()) faults.emplace(node, entry.fault);
    }
}

}  // namespace zoetrope
