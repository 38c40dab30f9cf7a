// The Edit menu: undo, redo and starting a layer afresh.
#include "ui/app.h"
#include "ui/gui/gui.h"

namespace zoetrope {
namespace {

void resetLayer(Editor& editor) {
    editor.editInstance("Reset settings", [](Instance& it) { it = {it.id, it.name}; });
    editor.editLayer("Reset settings", [](Layer& it) {
        it = {.id = it.id, .name = it.name, .sheet = {it.sheet.files}, .instanceId = it.instanceId};
    });
}

class EditPanel : public Panel {
public:
    void update(App& app) override {
        if (!dialogIsOpen() && pressed("Ctrl+Y", true))
            app.afterFrame.emplace_back([&app] { app.editor.redo(); });
    }

    void addActions(App& app) override {
        Editor& editor = app.editor;
        const std::string undone = editor.history().undoLabel();
        const std::string redone = editor.history().redoLabel();
        const MenuGroup history = app.menu(Menu::Edit, 0);
        history.add("Undo " + undone, "Ctrl+Z", [&] { editor.undo(); }).enabled = !undone.empty();
        history.add("Redo " + redone, "Ctrl+Shift+Z", [&] { editor.redo(); }).enabled =
            !redone.empty();
        const auto reset = [&] { resetLayer(editor); };
        app.menu(Menu::Edit, 8).add("Reset this layer's settings", "", reset).enabled =
            editor.layer();
    }
};

}  // namespace

std::unique_ptr<Panel> makeEditPanel() {
    return std::make_unique<EditPanel>();
}

}  // namespace zoetrope
