#include "ui/shell/menus.h"

#include <algorithm>

#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

// `actions` are those of one menu, in order of group.
void drawEntries(App& app, const std::vector<const Action*>& actions) {
    const auto submenuOf = [](const Action* action) { return action->submenu; };
    for (auto at = actions.begin(); at != actions.end(); ++at) {
        const Action& action = **at;
        if (at != actions.begin() && at[-1]->group != action.group) ImGui::Separator();
        if (action.submenu.empty()) {
            drawEntry(app, action);
        } else if (std::ranges::find(actions, action.submenu, submenuOf) == at) {
            const bool open = ImGui::BeginMenu(action.submenu.c_str());
            if (!open) {
                noteControl(action.submenu);
                continue;
            }
            for (const Action* inside : actions) {
                if (inside->submenu == action.submenu) drawEntry(app, *inside);
            }
            ImGui::EndMenu();
        }
    }
}

}  // namespace

void drawEntry(App& app, const Action& action) {
    if (menuItem(action.label, action.key, action.checked, action.enabled))
        app.afterFrame.push_back(action.run);
}

void submenuButton(App& app, const char* icon, const char* submenu, bool on) {
    if (iconButton(icon, submenu, on)) ImGui::OpenPopup(submenu);
    if (!ImGui::IsPopupOpen(submenu)) return;
    ImGui::SetNextWindowPos(im(itemMax() + glm::vec2(0, px(4))), ImGuiCond_Always, {1, 0});
    if (!ImGui::BeginPopup(submenu)) return;
    for (const Action& action : app.actions) {
        if (action.submenu == submenu) drawEntry(app, action);
    }
    ImGui::EndPopup();
}

std::vector<const Action*> entriesOf(const App& app, Menu menu) {
    std::vector<const Action*> own;
    for (const Action& action : app.actions) {
        if (action.menu != menu) continue;
        own.insert(std::ranges::upper_bound(own, action.group, {}, &Action::group), &action);
    }
    return own;
}

void drawMenus(App& app) {
    constexpr std::array kTitles{"File", "Edit", "View", "Play", "Help"};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(9)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
    for (int menu = 0; menu < int(kTitles.size()); ++menu) {
        setControlScope({});
        if (!ImGui::BeginMenu(kTitles[menu])) {
            noteControl(kTitles[menu]);
            continue;
        }
        setControlScope(kTitles[menu]);
        drawEntries(app, entriesOf(app, Menu(menu)));
        ImGui::EndMenu();
    }
    setControlScope({});
    ImGui::PopStyleVar(2);
}

void takeKeys(App& app) {
    for (const Action& action : app.actions) {
        if (action.key.empty() || !action.enabled) continue;
        const bool isQuit = action.key == "Ctrl+Q";
        if (dialogIsOpen() && !isQuit) continue;
        // A text field has no use for the File menu's keys.
        const bool worksInFields = action.menu == Menu::File && action.key.starts_with("Ctrl+");
        const bool repeats =
            action.key == "Left" || action.key == "Right" || action.key.ends_with("+Z");
        if (worksInFields ? pressedAnywhere(action.key) : pressed(action.key, repeats))
            app.afterFrame.push_back(action.run);
    }
}

}  // namespace zoetrope
