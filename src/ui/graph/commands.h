// What can be done to the selected nodes, from a key or from the menu under the pointer.
#pragma once

#include "ui/app.h"
#include "ui/graph/open_graph.h"

namespace zoetrope {

struct NodeCommand {
    const char* label;
    const char* key;
    bool enabled;
    std::function<void()> run;
};

// Pasted nodes land at `pointer`, on the canvas.
[[nodiscard]] std::vector<NodeCommand> nodeCommands(App& app, OpenGraph& open, glm::vec2 pointer);

}  // namespace zoetrope
