// Edits a ribbon's or a crowd's path: its points in the preview, and one point in the inspector.
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "editor/edits/path_edits.h"
#include "model/path.h"
#include "ui/app.h"
#include "ui/gui/handles.h"
#include "ui/pages.h"

namespace zoetrope {
namespace {

bool hasPath(const SceneLayer* layer) {
    return layer && layer->shape->isOnPath;
}

bool pointRows(PathPoint& point) {
    bool changed =
        numbers("At", point.positionPx,
                {.unit = "px", .help = "From the canvas's top-left.", .decimals = 1, .step = 0.5f});
    changed |= slider("Depth", point.depth,
                      {.min = -200,
                       .max = 200,
                       .initial = 0,
                       .unit = "px",
                       .help = "Away from the viewer, for fog and point lights.",
                       .decimals = 0,
                       .least = -kMaxCoordinate,
                       .most = kMaxCoordinate});
    changed |= slider("Scale", point.scale,
                      {.min = 0.1,
                       .max = 3,
                       .initial = 1,
                       .unit = "×",
                       .help = "How large things are here. It blends toward the next point.",
                       .least = kMinPathScale,
                       .most = 100});
    changed |= colorRow("Colour", point.color, "Tints what is here.", PathPoint().color);
    return changed;
}

class PathPanel : public Panel {
public:
    void update(App& app) override {
        const SceneLayer* layer = app.editor.layer();
        const std::pair owner(app.editor.documentsOpened(), layer ? layer->settings.id : -1);
        if (owner != owner_ || !hasPath(layer)) {
            adding_ = false;
            selected_.reset();
        } else if (!hadPath_) {
            adding_ = true;  // The user has just chosen the shape.
        }
        owner_ = owner;
        hadPath_ = hasPath(layer);
        if (layer && selected_ >= int(layer->settings.shape.path.size())) selected_.reset();
    }

    void drawToolbar(App& app) override {
        if (hasPath(app.editor.layer()) && iconButton(icon::kPath, "Add path points", adding_))
            adding_ = !adding_;
    }

    void drawInspector(App& app) override {
        Editor& editor = app.editor;
        if (!hasPath(editor.layer())) return;
        const LayerShape& shape = editor.layer()->settings.shape;
        const size_t count = shape.path.size();
        if (!section("Path", counted(count, "point"))) return;
        bool smooth = shape.smooth;
        if (segmented("Line", smooth, {"Straight", "Smooth"}))
            editor.editLayer("Path", [&](Layer& layer) { layer.shape.smooth = smooth; });
        const float halfPx = std::floor((beginRow("Points") - px(4)) / 2);
        if (button("Add", "While this is on, a click in the preview adds a point.",
                   adding_ ? Emphasis::Primary : Emphasis::Plain, halfPx))
            adding_ = !adding_;
        ImGui::SameLine(0, px(4));
        if (button("Clear", "Removes every point, to draw a new path.", Emphasis::Plain, halfPx)) {
            editor.editLayer("Clear path", [](Layer& layer) { layer.shape.path.clear(); });
            adding_ = true;
        }
        endRow();
        if (!selected_ || *selected_ >= int(count)) return;
        subheading(fmt::format("Point {}", *selected_ + 1));
        PathPoint point = shape.path[*selected_];
        if (pointRows(point)) editPoint(editor, [&](PathPoint& it) { it = point; });
        if (std::exchange(justSelected_, false) && !ImGui::IsItemVisible())
            ImGui::SetScrollHereY(1);
    }

    void drawOverlay(App& app, PreviewSurface& surface) override {
        Editor& editor = app.editor;
        if (!hasPath(editor.layer()) || !editor.layer()->settings.visible || app.inspection.mesh)
            return;
        const Layer& layer = editor.layer()->settings;
        const glm::vec2 pointerPx = surface.pointerPx - layer.placement.offsetPx;
        const float reachPx = handleReach() / surface.zoom;
        const auto under =
            surface.hovered ? pathPointAt(layer.shape.path, pointerPx, reachPx) : std::nullopt;
        std::optional<PathInsertion> insertion;
        if (surface.hovered && !under && layer.shape.path.size() < kMaxPathPoints) {
            insertion = pathInsertionAt(layer.shape.path, layer.shape.smooth, glm::round(pointerPx),
                                        0.7f * reachPx, selected_);
            if (!insertion->onPath && !adding_) insertion.reset();
        }

        const bool held = surface.grab("path", under || insertion);
        if (held && ImGui::IsMouseClicked(0)) {
            press(editor, under, insertion, pointerPx);
            app.showPage(kShapePage);
        } else if (held && ImGui::IsMouseDragging(0, px(2))) {
            editPoint(editor,
                      [&](PathPoint& it) { it.positionPx = glm::round(pointerPx + gripPx_); });
        } else if (surface.justPressed && !held) {
            selected_.reset();
        }
        takeKeys(editor);
        if (surface.hovered || held || adding_ || selected_) draw(layer, surface, under, insertion);
    }

private:
    void editPoint(Editor& editor, const std::function<void(PathPoint&)>& change) const {
        editor.editLayer("Path point", [&](Layer& layer) {
            if (selected_ && *selected_ < std::ssize(layer.shape.path))
                change(layer.shape.path[*selected_]);
        });
    }

    void press(Editor& editor, std::optional<int> under,
               const std::optional<PathInsertion>& insertion, glm::vec2 pointerPx) {
        selected_ = under;
        justSelected_ = true;
        gripPx_ = under ? editor.layer()->settings.shape.path[*under].positionPx - pointerPx
                        : glm::vec2(0);
        if (!insertion) return;
        selected_ = insertion->index;
        editor.editLayer("Add path point", [&](Layer& layer) {
            std::vector<PathPoint>& path = layer.shape.path;
            path.insert(path.begin() + std::min(insertion->index, int(path.size())),
                        insertion->point);
        });
    }

    void takeKeys(Editor& editor) {
        if ((adding_ || selected_) && pressed("Escape")) {
            adding_ = false;
            selected_.reset();
        }
        if (!selected_ || !(pressed("Delete") || pressed("Backspace"))) return;
        const int index = *selected_;
        editor.editLayer("Delete path point", [&](Layer& layer) {
            std::vector<PathPoint>& path = layer.shape.path;
            if (index < std::ssize(path)) path.erase(path.begin() + index);
        });
        selected_ = std::max(index - 1, 0);
    }

    void draw(const Layer& layer, const PreviewSurface& surface, std::optional<int> under,
              const std::optional<PathInsertion>& insertion) const {
        const auto toScreen = [&](glm::vec2 placePx) {
            return surface.toScreen(placePx + layer.placement.offsetPx);
        };
        const std::vector<PathPoint>& path = layer.shape.path;
        std::vector<glm::vec2> line;
        for (const PathSample& sample : flattenPath(path, layer.shape.smooth)) {
            // Finer than the screen shows, a long path would only cost vertices.
            const glm::vec2 at = toScreen(sample.positionPx);
            if (line.empty() || glm::distance(line.back(), at) >= 2) line.push_back(at);
        }
        drawGuide(line, theme::kAccent);
        if (insertion) {
            const glm::vec2 at = toScreen(insertion->point.positionPx);
            for (const int beside : {insertion->index - 1, insertion->index}) {
                if (insertion->onPath || beside < 0 || beside >= std::ssize(path)) continue;
                drawGuide(std::array{toScreen(path[beside].positionPx), at},
                          theme::withAlpha(theme::kText, 0.4f));
            }
            drawRing(at, px(4), theme::kText);
        }
        for (int i = 0; i < std::ssize(path); ++i) {
            drawHandle(fmt::format("Point {}", i + 1), toScreen(path[i].positionPx),
                       i == selected_ || i == under);
        }
        if (adding_) {
            drawHint(surface,
                     "Click to add a point  ·  drag to move  ·  Delete removes  ·  Esc ends");
        } else if (under || insertion) {
            drawHint(surface,
                     under ? "Drag to move  ·  Delete removes" : "Click to insert a point");
        }
    }

    std::pair<int, int> owner_;  // The document and the layer that the rest is about.
    bool hadPath_ = false;
    bool adding_ = false;
    std::optional<int> selected_;
    bool justSelected_ = false;  // Its rows are yet to be scrolled into view.
    glm::vec2 gripPx_{0};        // From the pointer to the point that it holds.
};

}  // namespace

std::unique_ptr<Panel> makePathPanel() {
    return std::make_unique<PathPanel>();
}

}  // namespace zoetrope
