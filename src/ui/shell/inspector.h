// The right column: a row of page tabs, and the sections of the current page's panels.
#pragma once

#include "ui/app.h"
#include "ui/gui/box.h"

namespace zoetrope {

// `tab` is the centre's, or null for the preview.
void drawInspector(App& app, const Box& box, const Panel* tab,
                   const std::vector<std::unique_ptr<Panel>>& panels);

}  // namespace zoetrope
