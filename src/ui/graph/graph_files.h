// Gives the selected layer a graph, from nothing, an example or a file, and saves one as a file.
#pragma once

#include "ui/app.h"
#include "ui/graph/open_graph.h"

namespace zoetrope {

// The entries of a popup menu.
void drawGraphMenu(App& app, const OpenGraph& open);
// Fills the current window, for a layer whose material is not a graph.
void drawGraphOffer(App& app, const OpenGraph& open);

}  // namespace zoetrope
