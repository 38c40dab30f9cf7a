#include "graph/network.h"

#include <algorithm>
#include <unordered_map>

#include "core/limits.h"
#include "graph/identifiers.h"
#include "graph/node_library.h"

namespace zoetrope {
namespace {

using Role = NodeType::Role;
using Body = std::vector<const Node*>;
constexpr size_t kMostNamedInALoop = 8;

const Value* findValue(const Node& node, std::string_view input) {
    const auto found = node.values.find(input);
    return found == node.values.end() ? nullptr : &found->second;
}

NodeType typeOfBody(const Body& body, const std::string& name) {
    NodeType type{.role = Role::Subgraph,
                  .id = std::string(kSubgraphNode),
                  .name = name,
                  .category = "Subgraphs",
                  .description = "A subgraph. Double-click it to edit it, for all its uses."};
    for (const Node* node : body) {
        if (node->type == kResultNode) type.outputs.push_back({node->label, PortType::Any});
        if (node->type != kInputNode) continue;
        Input& input = type.inputs.emplace_back(Input{node->label, PortType::Any});
        input.initial = input.numbersOf(findValue(*node, kValuePort));
    }
    return type;
}

std::string_view nounFor(PortType type) {
    return isNumeric(type)            ? "a number"
           : type == PortType::Matrix ? "a matrix"
           : type == PortType::Map    ? "a map"
                                      : "a texture";
}

std::string mismatch(const Input& input, PortType given) {
    const std::string_view advice = !isNumeric(input.type)       ? ""
                                    : given == PortType::Map     ? "; put Sample map between"
                                    : given == PortType::Texture ? "; put Sample texture between"
                                                                 : "; put Multiply matrix between";
    return fmt::format("{} takes {}, not {}{}", toTitle(input.name), nounFor(input.type),
                       nounFor(given), advice);
}

class Builder {
public:
    explicit Builder(const Graph& graph) {
        for (const Node& node : graph.nodes) {
            bodies_[node.within].push_back(&node);
            for (const auto& [input, from] : node.links) portsRead_[from.node].push_back(from.port);
        }
    }

    Network build() {
        unfold(-1, "");
        for (size_t i = 0; i < units_.size(); ++i) {
            if (units_[i].type->role == Role::Subgraph) unfoldSubgraph(int(i));
        }
        // A parent comes first, so its wires are there for its inputs to take over.
        for (Unit& unit : units_) connect(unit);
        settleAll();
        return std::move(network_);
    }

private:
    static void blame(Unit& unit, std::string message, Fault::Kind kind = Fault::Kind::Other) {
        if (!unit.fault || kind < unit.fault->kind) unit.fault = Fault{kind, std::move(message)};
    }

    void unfold(int parent, const std::string& name) {
        for (const Node* node : bodies_[name]) {
            unitOf_[{parent, node->id}] = int(units_.size());
            Unit& unit = units_.emplace_back(Unit{.node = node, .parent = parent});
            auto type = typeOf(*node);
            unit.type = type ? *type : standInFor(*node);
            if (!type) blame(unit, type.error().message);
            if (unit.type->role != Role::Output) continue;
            if (parent < 0 && network_.output < 0) {
                network_.output = int(units_.size()) - 1;
            } else {
                blame(unit, "a graph has one Output, outside its subgraphs; this one is ignored");
            }
        }
    }

    void unfoldSubgraph(int index) {
        const std::string& name = units_[index].node->subgraph;
        std::string cause;
        int depth = 0;
        for (int at = units_[index].parent; at >= 0; at = units_[at].parent, ++depth) {
            if (units_[at].node->subgraph == name) cause = "a subgraph cannot hold itself";
        }
        if (depth >= kMaxNesting)
            cause = fmt::format("subgraphs nest {} deep at most", kMaxNesting);
        if (units_.size() + bodies_[name].size() > kMaxGraphNodes) {
            cause = fmt::format("unfolded, a graph may have {} nodes at most", kMaxGraphNodes);
        }
        if (!cause.empty()) return blame(units_[index], cause);

        const int first = int(units_.size());
        unfold(index, name);
        for (int inner = first; inner < int(units_.size()); ++inner) {
            if (units_[inner].node->type == kResultNode) units_[index].results.push_back({inner});
        }
    }

    Result<NodeTypePtr> typeOf(const Node& node) {
        if (NodeTypePtr type = builtinTypeOf(node)) return type;
        if (node.type == kSubgraphNode) {
            if (node.subgraph.empty() || bodies_[node.subgraph].empty()) {
                return fail("the graph has no subgraph '{}'", node.subgraph);
            }
            NodeTypePtr& type = subgraphTypes_[node.subgraph];
            if (!type) {
                type =
                    std::make_shared<NodeType>(typeOfBody(bodies_[node.subgraph], node.subgraph));
            }
            return type;
        }
        if (node.code.empty() && node.type != kCodeNode) {
            return fail("this version has no node '{}'; it is kept as it is", node.type);
        }
        NodeTypePtr& type = codeTypes_[node.code];
        if (!type) {
            TRY_ASSIGN(NodeType parsed, parseNodeType(node.code, "code"));
            type = std::make_shared<NodeType>(std::move(parsed));
        }
        return type;
    }

    NodeTypePtr standInFor(const Node& node) {
        NodeType type{.role = Role::Unknown, .id = node.type, .name = toTitle(node.type)};
        for (const auto& [input, from] : node.links) type.inputs.push_back({input, PortType::Any});
        std::vector<std::string>& ports = portsRead_[node.id];
        std::ranges::sort(ports);
        ports.erase(std::ranges::unique(ports).begin(), ports.end());
        for (const std::string& port : ports) type.outputs.push_back({port, PortType::Any});
        return std::make_shared<NodeType>(std::move(type));
    }

    Wire follow(int parent, const Pin& from) {
        const auto found = unitOf_.find({parent, from.node});
        if (found == unitOf_.end()) return {};
        const Unit& source = units_[found->second];
        const int output = source.type->findOutput(from.port);
        if (output < 0) return {};
        return source.results.empty() ? Wire{found->second, output} : source.results[output];
    }

    void connect(Unit& unit) {
        unit.wires.resize(unit.type->inputs.size());
        for (const Input& input : unit.type->inputs) {
            unit.values.push_back(findValue(*unit.node, input.name));
        }
        for (const auto& [name, from] : unit.node->links) {
            const int input = unit.type->findInput(name);
            if (input < 0) {
                blame(unit, fmt::format("it has no input '{}'", name));
            } else if (unit.wires[input] = follow(unit.parent, from); !unit.wires[input]) {
                blame(unit, fmt::format("{} is linked to {}.{}, which is not there", toTitle(name),
                                        from.node, from.port));
            }
        }
        if (unit.node->type != kInputNode || unit.parent < 0 || unit.wires.empty()) return;
        const Unit& outer = units_[unit.parent];
        const int port = outer.type->findInput(unit.node->label);
        if (outer.wires[port] || outer.values[port]) unit.wires[0] = outer.wires[port];
        if (outer.values[port]) unit.values[0] = outer.values[port];
    }

    // Depth first, with a stack of its own, since a chain can be thousands long.
    void settleAll() {
        enum class State { New, Open, Settled };
        std::vector<State> states(units_.size());
        std::vector<std::pair<int, size_t>> stack;  // A unit, and the next of its wires.
        for (int root = 0; root < int(units_.size()); ++root) {
            if (states[root] == State::New) stack.emplace_back(root, 0);
            while (!stack.empty()) {
                auto& [index, next] = stack.back();
                states[index] = State::Open;
                if (next == units_[index].wires.size()) {
                    settle(units_[index]);
                    states[index] = State::Settled;
                    stack.pop_back();
                } else if (const Wire wire = units_[index].wires[next++]; wire) {
                    if (states[wire.unit] == State::Open) blameLoop(stack, wire.unit);
                    if (states[wire.unit] == State::New) stack.emplace_back(wire.unit, 0);
                }
            }
        }
    }

    void blameLoop(const std::vector<std::pair<int, size_t>>& stack, int start) {
        std::vector<int> members{start};
        auto it = stack.rbegin();
        for (; it->first != start && members.size() < kMostNamedInALoop; ++it) {
            members.push_back(it->first);
        }
        std::string path;
        for (const int member : members) path += units_[member].describe() + " > ";
        path += it->first == start ? units_[start].describe() : "...";
        for (const int member : members) {
            blame(units_[member], "a value cannot feed itself: " + path, Fault::Kind::Loop);
        }
    }

    void settle(Unit& unit) {
        for (size_t i = 0; i < unit.wires.size(); ++i) {
            const Input& input = unit.type->inputs[i];
            const PortType given = unit.wires[i]    ? network_.typeOf(unit.wires[i])
                                   : unit.values[i] ? portTypeOf(*unit.values[i])
                                                    : PortType::Float;
            if (unit.wires[i] && !converts(given, input.type)) {
                blame(unit, mismatch(input, given), Fault::Kind::Mismatch);
            } else if (input.type == PortType::AnySize) {
                unit.settled = numberOfSize(std::max(sizeOf(unit.settled), sizeOf(given)));
            } else if (unit.type->role == Role::Relay) {
                unit.settled = given;
            } else if (!unit.wires[i] && input.implied.empty() &&
                       (input.type == PortType::Map || input.type == PortType::Texture)) {
                blame(unit, fmt::format("link {} parameter to {}", nounFor(input.type),
                                        toTitle(input.name)));
            }
        }
        if (unit.type->role == Role::Unknown) unit.settled = PortType::Any;
    }

    Network network_;
    std::vector<Unit>& units_ = network_.units;
    std::map<std::pair<int, int>, int> unitOf_;  // By parent and node.
    std::unordered_map<std::string, Body> bodies_;
    std::unordered_map<int, std::vector<std::string>> portsRead_;
    std::unordered_map<std::string, NodeTypePtr> subgraphTypes_;
    std::unordered_map<std::string, NodeTypePtr> codeTypes_;
};

}  // namespace

std::string Unit::title() const {
    if (type->role == Role::Parameter) return toTitle(node->parameter.name);
    return node->label.empty() ? type->name : node->label;
}

std::string Unit::describe() const {
    return fmt::format("{} (node {})", title(), node->id);
}

PortType Network::typeOf(Wire wire) const {
    const Unit& unit = units[wire.unit];
    if (!unit.results.empty()) return typeOf(unit.results[wire.output]);
    const PortType declared = unit.type->outputs[wire.output].type;
    return declared >= PortType::AnySize ? unit.settled : declared;
}

PortType Network::inputTypeOf(const Unit& unit, int input) const {
    const PortType declared = unit.type->inputs[input].type;
    if (declared == PortType::Any && unit.wires[input]) return typeOf(unit.wires[input]);
    return declared >= PortType::AnySize ? unit.settled : declared;
}

int Network::find(int parent, int nodeId) const {
    const auto keyOf = [](const Unit& unit) { return std::pair(unit.parent, unit.node->id); };
    const auto found = std::ranges::lower_bound(units, std::pair(parent, nodeId), {}, keyOf);
    const bool there = found != units.end() && keyOf(*found) == std::pair(parent, nodeId);
    return there ? int(found - units.begin()) : -1;
}

Network buildNetwork(const Graph& graph) {
    return Builder(graph).build();
}

NodeType subgraphType(const Graph& graph, const std::string& name) {
    Body body;
    for (const Node& node : graph.nodes) {
        if (node.within == name) body.push_back(&node);
    }
    return typeOfBody(body, name);
}

}  // namespace zoetrope
