// The list of layers, front first.
#include <imgui.h>

#include <algorithm>

#include "core/text.h"
#include "editor/edits/layer_edits.h"
#include "editor/session.h"
#include "formats/load.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/light_panel.h"
#include "ui/shell/menus.h"

namespace zoetrope {
namespace {

// Two layers of one atlas would otherwise look alike in the list.
void numberIfTaken(Document& document, Layer& layer) {
    const std::string stem = layer.name;
    for (int number = 2; std::ranges::count(document.layers, layer.name, &Layer::name) > 1;
         ++number)
        layer.name = fmt::format("{} {}", stem, number);
    document.findInstance(layer.instanceId)->name = layer.name;
}

// One for each, but an atlas that was chosen together with its pages is one.
std::vector<Path> sheetsAmong(const std::vector<Path>& chosen) {
    std::vector<Path> sheets;
    for (const Path& file : chosen) {
        const Path sheet = findDescriptorFor(file).value_or(file);
        if (std::ranges::count(sheets, sheet) == 0) sheets.push_back(sheet);
    }
    return sheets;
}

void addLayer(Editor& editor, const Path& file) {
    editor.edit("Add layer", [&](Document& document) {
        if (document.layers.size() >= kMaxLayers) return;
        const glm::vec2 beforePx = resolveScene(document, editor.assets()).sizePx;
        const int id = document.addLayer({file}).id;
        numberIfTaken(document, *document.findLayer(id));
        welcomeLayer(document, resolveScene(document, editor.assets()), id);
        carryPointLights(document, beforePx);
        editor.select(id);
    });
}

// The files are read first, so that a bad one adds nothing and the canvas can fit a good one.
void addLayersFrom(Editor& editor, const std::vector<Path>& chosen) {
    auto work = [&editor, chosen, assets = editor.assets()](Progress&) mutable {
        const std::vector<Path> files = sheetsAmong(chosen);
        for (const Path& file : files) (void)assets.get(CutSheet{{{file}}});
        return [&editor, files, assets] {
            editor.assets() = assets;
            for (const Path& file : files) {
                if (editor.messages.check(editor.assets().get(CutSheet{{{file}}})))
                    addLayer(editor, file);
            }
        };
    };
    editor.startJob("Opening " + chosen.front().filename().string(), std::move(work));
}

void askForLayer(App& app) {
    const auto extensions = sheetExtensions();
    app.browser.ask(
        {.mode = FileRequest::Mode::OpenMany,
         .title = "Add a layer",
         .extensions = {extensions.begin(), extensions.end()},
         .start = app.session.suggestedPath({}).parent_path(),
         .chosen = [&app](const std::vector<Path>& files) { addLayersFrom(app.editor, files); }});
}

int indexOf(const Document& document, int layerId) {
    return int(std::ranges::find(document.layers, layerId, &Layer::id) - document.layers.begin());
}

void move(Editor& editor, int layerId, int places) {
    editor.edit("Reorder layers", [&](Document& document) {
        reorderLayer(document, layerId, indexOf(document, layerId) + places);
    });
}

const char* iconOf(const Shape* shape) {
    if (shape->isOnPath) return shape->hasMembers ? icon::kCrowd : icon::kPath;
    return shape->hasMembers ? icon::kScatter : icon::kImage;
}

class LayersPanel : public Panel {
public:
    void addActions(App& app) override {
        Editor& editor = app.editor;
        const int count = int(editor.document().layers.size());
        const int id = editor.layer() ? editor.layer()->settings.id : -1;
        const int index = indexOf(editor.document(), id);
        actions_.clear();
        const auto add = [&](const char* label, const char* key, bool enabled, auto run) {
            Action& action = app.menu(Menu::Edit, 3).add(label, key, run);
            action.enabled = enabled;
            actions_.push_back(action);
        };
        const bool exists = index < count;
        add("Add layer…", "Ctrl+L", count < kMaxLayers, [&app] { askForLayer(app); });
        add("Duplicate layer", "Ctrl+J", exists && count < kMaxLayers, [&editor, id] {
            editor.edit("Duplicate layer",
                        [&](Document& document) { editor.select(duplicateLayer(document, id)); });
        });
        add("Bring forward", "", index + 1 < count, [&editor, id] { move(editor, id, 1); });
        add("Send backward", "", exists && index > 0, [&editor, id] { move(editor, id, -1); });
        add("Delete layer", "", exists && count > 1, [&editor, id, index] {
            editor.select(editor.document().layers[index > 0 ? index - 1 : 1].id);
            editor.edit("Delete layer", [&](Document& document) { removeLayer(document, id); });
        });
        add("Rename layer", "F2", exists,
            [this, &editor] { startRenaming(editor.layer()->settings); });
    }

    void drawLeftColumn(App& app) override {
        // At the foot of the column, so that its rows stay put when another layer's clips show.
        const float neededPx = heightPx_ + ImGui::GetStyle().WindowPadding.y;
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), ImGui::GetWindowHeight() - neededPx));
        const float top = ImGui::GetCursorPosY();
        if (section("Layers")) drawList(app);
        const float usedPx = ImGui::GetCursorPosY() - top;
        if (std::exchange(heightPx_, usedPx) != usedPx) wakeAfter();
    }

private:
    void drawList(App& app) {
        const std::vector<SceneLayer>& layers = app.editor.scene().layers;
        for (size_t i = layers.size(); i-- > 0;) {
            ImGui::PushID(layers[i].settings.id);
            if (layers[i].settings.id == renamedId_) {
                nameField(app.editor);
            } else {
                layerRow(app, layers[i]);
            }
            ImGui::PopID();
        }
        constexpr std::array kIcons{icon::kAdd, icon::kCopy, icon::kUp, icon::kDown, icon::kDelete};
        for (size_t i = 0; i < kIcons.size(); ++i) {
            if (i > 0) ImGui::SameLine(0, px(2));
            ImGui::BeginDisabled(!actions_[i].enabled);
            if (iconButton(kIcons[i], actions_[i].label, false, actions_[i].key))
                app.afterFrame.push_back(actions_[i].run);
            ImGui::EndDisabled();
        }
    }

    void layerRow(App& app, const SceneLayer& shown) {
        Editor& editor = app.editor;
        const Layer& layer = shown.settings;
        const bool troubled =
            std::ranges::count(app.prepared.scene().problems, layer.id, &Problem::layerId) > 0;
        // The blank detail keeps the name clear of the eye.
        listItem(layer.name, &shown == editor.layer(), "      ",
                 troubled ? icon::kWarning : iconOf(shown.shape));
        const glm::vec2 min = itemMin();
        const glm::vec2 max = itemMax();
        if (ImGui::IsItemClicked(0) || ImGui::IsItemClicked(1)) editor.select(layer.id);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) startRenaming(layer);
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0)) {
            const float pitch = max.y - min.y + ImGui::GetStyle().ItemSpacing.y;
            const float rows = ((min.y + max.y) / 2 - ImGui::GetMousePos().y) / pitch;
            if (std::abs(rows) > 0.6f) move(editor, layer.id, int(std::round(rows)));
        }
        if (ImGui::BeginPopupContextItem("menu")) {
            for (const Action& action : actions_) drawEntry(app, action);
            ImGui::EndPopup();
        }

        const ImVec2 next = ImGui::GetCursorScreenPos();
        ImGui::SetCursorScreenPos({max.x - ImGui::GetFrameHeight(), min.y});
        if (iconButton(layer.visible ? icon::kVisible : icon::kHidden,
                       (layer.visible ? "Hide " : "Show ") + layer.name)) {
            editor.edit(layer.visible ? "Hide layer" : "Show layer", [&](Document& document) {
                if (Layer* it = document.findLayer(layer.id)) it->visible = !layer.visible;
            });
        }
        ImGui::SetCursorScreenPos(next);
    }

    void startRenaming(const Layer& layer) {
        renamedId_ = layer.id;
        name_ = layer.name;
        needsFocus_ = true;
    }

    void nameField(Editor& editor) {
        if (std::exchange(needsFocus_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        textField("name", name_);
        noteControl("Name", name_);
        if (!ImGui::IsItemDeactivated()) return;
        const int id = std::exchange(renamedId_, -1);
        editor.edit("Rename layer", [&](Document& document) {
            Layer* layer = document.findLayer(id);
            if (layer && !trim(name_).empty()) layer->name = trim(name_);
        });
    }

    std::vector<Action> actions_;  // For the buttons and the right-click menu too.
    float heightPx_ = 0;
    int renamedId_ = -1;
    std::string name_;
    bool needsFocus_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeLayersPanel() {
    return std::make_unique<LayersPanel>();
}

}  // namespace zoetrope
