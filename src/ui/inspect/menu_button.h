// A toolbar button that opens some of the menus' actions.
#pragma once

#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/panel.h"

namespace zoetrope {

inline void menuButton(App& app, const char* icon, const char* name, bool on,
                       const std::vector<Action>& actions) {
    if (iconButton(icon, name, on)) ImGui::OpenPopup(name);
    if (!ImGui::IsPopupOpen(name)) return;
    ImGui::SetNextWindowPos(im(itemMax() + glm::vec2(0, px(4))), ImGuiCond_Always, {1, 0});
    if (!ImGui::BeginPopup(name)) return;
    for (const Action& action : actions) {
        if (menuItem(action.label, action.key, action.checked))
            app.afterFrame.push_back(action.run);
    }
    ImGui::EndPopup();
}

}  // namespace zoetrope
