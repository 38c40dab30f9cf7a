// The inspector's section for the selected node, or for the graph where none is selected.
#pragma once

#include "ui/graph/open_graph.h"

namespace zoetrope {

// Says whether the user asked to go into the node: to its subgraph or its code.
bool drawNodeInspector(OpenGraph& open, const std::map<int, std::string>& faults,
                       Messages& messages);

}  // namespace zoetrope
