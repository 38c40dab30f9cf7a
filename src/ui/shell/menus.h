// The menu bar, and the keys of its entries.
#pragma once

#include "ui/app.h"

namespace zoetrope {

// In the order in which they show.
[[nodiscard]] std::vector<const Action*> entriesOf(const App& app, Menu menu);
// What is chosen, by pointer or key, goes into `app.afterFrame`.
void drawMenus(App& app);
void drawEntry(App& app, const Action& action);
void takeKeys(App& app);
// A toolbar button that opens a submenu, and is lit while `on`.
void submenuButton(App& app, const char* icon, const char* submenu, bool on);

}  // namespace zoetrope
