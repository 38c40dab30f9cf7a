// Every kind of node: the functions of shaders/lib that have a @node line, the few that give a
// graph its structure, and users' own.
#pragma once

#include "graph/graph.h"
#include "graph/node_type.h"

namespace zoetrope {

[[nodiscard]] bool isKnownNodeType(std::string_view id);
// Null for a subgraph, a node that carries its own code, and a type that this version lacks.
[[nodiscard]] NodeTypePtr builtinTypeOf(const Node& node);

// Something that can be added to a graph.
struct NodeChoice {
    NodeTypePtr type;
    Node node;
};

// By category, then by name.
[[nodiscard]] const std::vector<NodeChoice>& builtinNodes();

struct UserNodes {
    std::vector<NodeChoice> choices;
    std::vector<Error> errors;  // One for each file that is not a node.
};
// The .glsl files in the `nodes` folder of each. Of two functions of one name, the first counts.
[[nodiscard]] UserNodes readUserNodes(const std::vector<Path>& folders);
// Gives each node of an unknown type the code of the file beside the graph that defines it.
void adoptNodesBeside(Graph& graph, const Path& graphFolder);

// Those that match every word of `query`, the best first.
[[nodiscard]] std::vector<const NodeChoice*> searchNodes(const std::vector<NodeChoice>& choices,
                                                         std::string_view query);

}  // namespace zoetrope
