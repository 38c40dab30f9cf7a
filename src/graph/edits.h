// The changes to a graph that take more than setting one field.
#pragma once

#include <set>

#include "graph/graph.h"

namespace zoetrope {

using NodeIds = std::set<int>;

// The sheet, linked to an Output.
[[nodiscard]] Graph starterGraph();

// Adds a node, with a name of its own if it is a parameter or a subgraph's port. Gives its id.
int addNode(Graph& graph, Node node);
// Replaces the link into `to`. Refuses a loop, or a value that cannot be converted here or further
// on, and then leaves the graph as it was.
[[nodiscard]] Result<void> connect(Graph& graph, const Pin& from, const Pin& to);
// The Output stays. A link that ran through a removed reroute is joined up again.
void removeNodes(Graph& graph, const NodeIds& ids);
// Splits the link into `to`, and gives the reroute's id.
int insertReroute(Graph& graph, const Pin& to, glm::vec2 at);
// Sets a node's label. A subgraph or one of its ports is renamed in all its uses.
void renameNode(Graph& graph, int id, const std::string& name);
// Sets a node's code. Links to ports that it has lost are dropped, unless it cannot be read.
void setCode(Graph& graph, int id, std::string code);

// These nodes, the links among them and the subgraphs that they use, as a graph of their own.
[[nodiscard]] Graph copyNodes(const Graph& graph, const NodeIds& ids);
// Puts the copy's top-left node at `at`, and gives the new nodes. A subgraph that the graph has
// already is shared if it is the same, and renamed if not.
NodeIds pasteNodes(Graph& graph, const Graph& copy, const std::string& within, glm::vec2 at);

// Moves nodes into a new subgraph, and gives the node that takes their place.
[[nodiscard]] Result<int> makeSubgraph(Graph& graph, NodeIds ids);

}  // namespace zoetrope
