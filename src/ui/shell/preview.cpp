#include "ui/shell/preview.h"

#include <glad/gl.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "editor/preferences.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

constexpr std::array kBackdropNames{"Checker", "Black", "Grey", "White"};

void nextBackdrop(Preferences& preferences) {
    preferences.backdrop = Backdrop((int(preferences.backdrop) + 1) % kBackdropNames.size());
}

bool showsUv(const App& app) {
    return app.inspection.channel == Channel::Uv;
}

void toggleUvView(App& app) {
    app.inspection.channel = showsUv(app) ? Channel::Picture : Channel::Uv;
}

bool isPixelArt(const SceneLayer& layer) {
    constexpr int kLargestPx = 160;
    return layer.settings.filter == Filter::Nearest ||
           (layer.settings.filter == Filter::Sharp &&
            std::max(layer.frameSizePx.x, layer.frameSizePx.y) <= kLargestPx);
}

// The same for two moments that give the same picture.
std::uint64_t versionAt(const Scene& scene, const Moment& moment) {
    std::uint64_t version = 0;
    for (const SceneLayer& layer : scene.layers) {
        if (!layer.sheet) continue;
        for (const Clock& clock : clocksOf(layer)) {
            version = clock.smooth ? hashCombine(version, readClock(layer, clock, moment))
                                   : hashCombine(version, positionOf(layer, moment).step);
        }
    }
    return version;
}

void drawBackdrop(Backdrop backdrop, Rgba background, glm::vec2 min, glm::vec2 max) {
    constexpr ImU32 kColors[] = {0, IM_COL32_BLACK, IM_COL32(128, 128, 128, 255), IM_COL32_WHITE};
    if (background.a < 255) {
        if (backdrop == Backdrop::Checker) drawChecker(min, max);
        fillRect(min, max, kColors[int(backdrop)]);
    }
    fillRect(min, max, IM_COL32(background.r, background.g, background.b, background.a));
}

// Earlier frames in red and later ones in blue, fainter the further off they are.
void drawOnionSkin(App& app, const Moment& moment, View view, int layerId, int frames) {
    const SceneLayer* layer = app.prepared.scene().findLayer(layerId);
    if (!layer || !layer->sheet) return;
    const Playlist& playlist = layer->playlists.front();
    const int step = positionOf(*layer, moment).step;
    for (int away = std::min(frames, playlist.size() - 1); away > 0; --away) {
        for (const int other : {step - away, step + away}) {
            if (playlist.once && (other < 0 || other >= playlist.size())) continue;
            Moment then = moment;
            seekStep(*layer, then, other);
            const glm::vec4 color =
                other < step ? glm::vec4(1, 0.3, 0.3, 1) : glm::vec4(0.3, 0.65, 1, 1);
            view.ghost = {layerId, color * (0.55f / float(away))};
            app.renderer.draw(app.prepared, then, view);
        }
    }
}

// The sprite's bounds, and inside them the rectangle that its frame takes from the texture.
void drawOutlines(const Scene& scene, const SceneLayer& layer, const Moment& moment,
                  const PreviewSurface& surface) {
    const SpriteTransform sprite = scene.transformOf(layer);
    const auto outline = [&](glm::vec2 firstUv, glm::vec2 sizeUv, ImU32 color) {
        for (const glm::vec2& corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}})
            extendPath(glm::round(surface.toScreen(sprite.toCanvas(firstUv + corner * sizeUv))));
        strokePath(color, 2 * px(1), true);
    };
    // A little way out, so that both show where they are the same.
    const glm::vec2 outUv = px(3) / surface.zoom / sprite.sizePx;
    outline(-outUv, 1.0f + 2.0f * outUv, theme::kAccent);
    const Frame& frame = layer.sheet->frames[shownFrame(layer, moment)];
    const glm::vec2 boxPx = layer.frameSizePx;
    outline(glm::vec2(layer.trimInBox(frame)) / boxPx, glm::vec2(frame.trimmedSizePx()) / boxPx,
            theme::kWarning);
}

}  // namespace

void zoomableView(const char* name, PanZoom& view) {
    const Box box = windowBox();
    backdropButton(name, box.size());
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && !ImGui::IsMouseDown(0))
        view.pan(vec(io.MouseDelta));
    if (!ImGui::IsItemHovered()) return;
    if (io.MouseWheel != 0) view.zoomBy(io.MouseWheel, vec(io.MousePos) - box.min);
    if (pressed("F")) view.fit();
}

void drawWellRound(glm::vec2 min, glm::vec2 max) {
    const auto [first, last] = windowBox();
    min = glm::clamp(min, first, last);
    max = glm::clamp(max, min, last);
    fillRect(first, {last.x, min.y}, theme::kWell);
    fillRect({first.x, min.y}, {min.x, max.y}, theme::kWell);
    fillRect({max.x, min.y}, {last.x, max.y}, theme::kWell);
    fillRect({first.x, max.y}, last, theme::kWell);
}

void Preview::draw(App& app, const std::vector<std::unique_ptr<Panel>>& panels) {
    const Scene& scene = app.prepared.scene();
    zoomableView("Preview view", view_);
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(0);
    surface_.justPressed = held && ImGui::IsItemActivated();
    if (!held) surface_.holder.clear();
    if (held && !surface_.justPressed && surface_.holder.empty())
        view_.pan(vec(ImGui::GetIO().MouseDelta));
    surface_.hovered = ImGui::IsItemHovered() && (!held || surface_.justPressed);

    surface_.min = vec(ImGui::GetWindowPos());
    surface_.max = surface_.min + vec(ImGui::GetWindowSize());
    view_.layOut(surface_.max - surface_.min, scene.sizePx, px(14),
                 std::ranges::any_of(scene.layers, isPixelArt));
    surface_.origin = surface_.min + view_.originPx();
    surface_.zoom = view_.zoom();
    surface_.pointerPx = surface_.toCanvas(vec(ImGui::GetMousePos()));
    noteControl("Preview view", fmt::format("{:g}", surface_.zoom));
    noteControl("Canvas picture", surface_.origin, surface_.toScreen(scene.sizePx));

    drawPicture(app);
    for (const SceneLayer& layer : scene.layers) {
        if (app.preferences.outlines && !app.inspection.mesh && layer.isShown() &&
            layer.shape->isSingle)
            drawOutlines(scene, layer, app.editor.moment, surface_);
    }
    for (size_t index = panels.size(); index-- > 0;) panels[index]->drawOverlay(app, surface_);
}

void Preview::drawPicture(App& app) {
    const Scene& scene = app.prepared.scene();
    const glm::vec2 min = glm::max(surface_.origin, surface_.min);
    const glm::vec2 max = glm::min(glm::round(surface_.toScreen(scene.sizePx)), surface_.max);
    drawWellRound(min, max);
    if (min.x >= max.x || min.y >= max.y) return;
    const bool isPicture = app.inspection.channel == Channel::Picture;
    drawBackdrop(
        app.inspection.channel == Channel::Overdraw ? Backdrop::Black : app.preferences.backdrop,
        isPicture ? scene.background : Rgba(), min, max);

    const View view{.viewportPx = max - min,
                    .originPx = surface_.origin - min,
                    .zoom = glm::dvec2(surface_.zoom),
                    .overOpaque = true,
                    .urgent = app.urgent,
                    .meshTurn = app.meshTurn};
    const SceneLayer* selected = app.editor.layer();
    const int onionFrames = onion_ && isPicture && selected ? app.preferences.onionFrames : 0;
    const int onionLayer = onionFrames ? selected->settings.id : 0;
    std::uint64_t version = versionAt(scene, app.editor.moment);
    version =
        hashCombine(hashCombine(hashCombine(version, view.originPx), view.zoom), view.meshTurn);
    version = hashCombine(version,
                          std::array{app.preparedVersion, onionFrames, onionLayer, int(app.urgent),
                                     app.timeDraws ? ImGui::GetFrameCount() : 0});
    drawWithGl(min, max, version, [=, &app, moment = app.editor.moment, seconds = 0.0]() mutable {
        drawOnionSkin(app, moment, view, onionLayer, onionFrames);
        if (app.timeDraws) glFinish();
        const Nanos start = now();
        app.stats = app.renderer.draw(app.prepared, moment, view);
        if (!app.timeDraws) return;
        glFinish();
        app.drawSeconds = seconds += toSeconds(now() - start);
    });
}

void Preview::addActions(App& app) {
    Preferences& preferences = app.preferences;
    const MenuGroup zoom = app.menu(Menu::View, 0);
    zoom.add("Fit", "F", [this] { view_.fit(); });
    zoom.add("Actual size", "1", [this] { view_.zoomTo(1, view_.centreOfView()); });
    zoom.add("Zoom in", "=", [this] { view_.zoomBy(1, view_.centreOfView()); });
    zoom.add("Zoom out", "-", [this] { view_.zoomBy(-1, view_.centreOfView()); });
    const MenuGroup backdrops = app.menu(Menu::View, 1, "Backdrop");
    for (int index = 0; index < int(kBackdropNames.size()); ++index) {
        const auto choose = [&preferences, index] { preferences.backdrop = Backdrop(index); };
        backdrops.add(kBackdropNames[index], "", choose).checked =
            preferences.backdrop == Backdrop(index);
    }
    backdrops.add("Next backdrop", "B", [&] { nextBackdrop(preferences); });
    const MenuGroup overlays = app.menu(Menu::View, 1);
    overlays.addSwitch("Outlines", "D", preferences.outlines);
    overlays.add("UV view", "U", [&app] { toggleUvView(app); }).checked = showsUv(app);
    overlays.addSwitch("Onion skin", "O", onion_);
    const MenuGroup onion = app.menu(Menu::View, 1, "Onion skin each way");
    for (const int frames : {1, 2, 3}) {
        const auto choose = [this, &preferences, frames] {
            preferences.onionFrames = frames;
            onion_ = true;
        };
        onion.add(counted(frames, "frame"), "", choose).checked = preferences.onionFrames == frames;
    }
}

void Preview::drawToolbar(App& app) {
    Preferences& preferences = app.preferences;
    if (iconButton(icon::kFit, "Fit", false, "F")) view_.fit();
    if (iconButton(icon::kContrast, "Next backdrop", false, "B")) nextBackdrop(preferences);
    if (iconButton(icon::kOnion, "Onion skin", onion_, "O")) onion_ = !onion_;
    if (iconButton(icon::kOutline, "Outline the bounds in blue and the texture rectangle in yellow",
                   preferences.outlines, "D"))
        preferences.outlines = !preferences.outlines;
    if (iconButton(icon::kGradient, "UV view", showsUv(app), "U")) toggleUvView(app);
}

}  // namespace zoetrope
