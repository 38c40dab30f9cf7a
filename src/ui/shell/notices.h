// What the window tells the user: cards over the picture, and the status bar.
#pragma once

#include "ui/app.h"

namespace zoetrope {

// The scene's problems and the editor's messages, stacked up from the bottom of a box.
void drawNotices(App& app, glm::vec2 min, glm::vec2 max);
// The left part of the current window's line.
void drawStatus(App& app, float zoom);

}  // namespace zoetrope
