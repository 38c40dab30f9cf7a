// Deals the window's events out to frames, so that input that has queued up does what it would have
// done if it had come slowly.
#pragma once

#include "ui/gui/gui.h"

namespace zoetrope {

// Starts ImGui's frame with as many events as one frame can tell apart.
void beginFrameWithInput(Gui::State& state);

// Call it in the popup of a list or colour picker. Escape and Enter then close that, and do not
// reach the dialog or popup behind it.
void closeDropdownByKey();

}  // namespace zoetrope
