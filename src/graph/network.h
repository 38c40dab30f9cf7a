// A graph with its subgraphs unfolded, its links looked up, its types settled and its faults found.
#pragma once

#include "graph/graph.h"
#include "graph/node_type.h"

namespace zoetrope {

struct Wire {
    int unit = -1;
    int output = 0;
    explicit operator bool() const { return unit >= 0; }
    auto operator<=>(const Wire&) const = default;
};

struct Fault {
    // A loop spoils the whole graph; the others only what they feed. Drawing a link can cause the
    // first two, and is then refused.
    enum class Kind { Loop, Mismatch, Other };
    Kind kind = Kind::Other;
    std::string message;
};

// One node, in one use of the subgraph that it is in.
struct Unit {
    const Node* node = nullptr;
    NodeTypePtr type;         // Never null: an unknown node gets the ports that its links imply.
    int parent = -1;          // The unit of the subgraph node that it was unfolded from.
    std::vector<Wire> wires;  // For each input.
    std::vector<const Value*> values;    // For each input; null for the default.
    std::vector<Wire> results;           // For each output of a subgraph node: what is behind it.
    PortType settled = PortType::Float;  // What its ports of any size or type have become.
    std::optional<Fault> fault;

    // "Multiply (node 7)".
    [[nodiscard]] std::string describe() const;
    [[nodiscard]] std::string title() const;
};

// It points into the graph, which must stay as it is.
struct Network {
    std::vector<Unit> units;  // A unit comes after its parent.
    int output = -1;          // The unit of the Output node, if there is one.

    [[nodiscard]] PortType typeOf(Wire wire) const;
    [[nodiscard]] PortType inputTypeOf(const Unit& unit, int input) const;
    // The unit of that node under that parent, or -1.
    [[nodiscard]] int find(int parent, int nodeId) const;
};

// Takes time in proportion to the units and links.
[[nodiscard]] Network buildNetwork(const Graph& graph);

// The ports of a subgraph are its input and result nodes.
[[nodiscard]] NodeType subgraphType(const Graph& graph, const std::string& name);

}  // namespace zoetrope
