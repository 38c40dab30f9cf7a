#include "graph/edits.h"

#include <glm/common.hpp>

#include <algorithm>

#include "graph/graph_file.h"
#include "graph/network.h"

namespace zoetrope {
namespace {

constexpr glm::vec2 kPortSpacing{280, 96};

bool isPort(const Node& node) {
    return node.type == kInputNode || node.type == kResultNode;
}

std::string freeName(const std::string& wanted, std::string_view separator, auto isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = fmt::format("{}{}{}", wanted, separator, number);
    }
    return name;
}

std::string freePortName(const Graph& graph, const Node& port, const std::string& wanted) {
    return freeName(wanted.empty() ? port.type : wanted, " ", [&](const std::string& name) {
        return std::ranges::any_of(graph.nodes, [&](const Node& other) {
            return other.id != port.id && other.within == port.within && other.type == port.type &&
                   other.label == name;
        });
    });
}

std::string freeSubgraphName(const Graph& graph, const std::string& wanted) {
    return freeName(wanted, " ", [&](const std::string& name) {
        return std::ranges::count(graph.nodes, name, &Node::within) > 0;
    });
}

// Renames a subgraph's port on each node that uses the subgraph; with no name, unlinks it there.
void retargetPort(Graph& graph, const Node& port, const std::optional<std::string>& name) {
    const auto isUse = [&](const Node* node) {
        return node && node->type == kSubgraphNode && node->subgraph == port.within;
    };
    const auto rekey = [&](auto& byInput) {
        auto entry = byInput.extract(port.label);
        if (entry && name) byInput[*name] = std::move(entry.mapped());
    };
    for (Node& node : graph.nodes) {
        if (port.type == kInputNode && isUse(&node)) {
            rekey(node.links);
            rekey(node.values);
        }
        for (auto it = node.links.begin(); port.type == kResultNode && it != node.links.end();) {
            const bool reads = it->second.port == port.label && isUse(graph.find(it->second.node));
            if (reads && name) it->second.port = *name;
            it = reads && !name ? node.links.erase(it) : std::next(it);
        }
    }
}

// The first fault of a link in `after` that `before` does not have.
Result<void> checkNoNewFault(const Graph& before, const Graph& after) {
    const auto linkFaults = [](const Graph& graph) {
        std::map<int, std::string> faults;
        for (const Unit& unit : buildNetwork(graph).units) {
            if (!unit.fault || unit.fault->kind == Fault::Kind::Other) continue;
            faults.emplace(unit.node->id, unit.fault->message);
        }
        return faults;
    };
    const auto faults = linkFaults(after);
    if (faults.empty()) return {};
    const auto known = linkFaults(before);
    for (const auto& [id, message] : faults) {
        if (!known.contains(id)) return fail(Error{message});
    }
    return {};
}

// What a subgraph does, whatever its nodes' ids and places.
Json contentOf(const Graph& graph, const std::string& subgraph) {
    Graph body;
    std::map<int, int> ids;
    for (const Node& node : graph.nodes) {
        if (node.within == subgraph) ids[node.id] = body.add(node).id;
    }
    for (Node& node : body.nodes) {
        node.at = {};
        for (auto& [input, from] : node.links) from.node = ids[from.node];
        if (!node.subgraph.empty()) node.subgraph = "nested";
    }
    return graphToJson(body);
}

// The subgraphs of `copy` that `graph` has too, down to those inside them.
std::set<std::string> sharedSubgraphs(const Graph& graph, const Graph& copy) {
    std::set<std::string> shared;
    for (const std::string& name : copy.subgraphNames()) {
        if (contentOf(graph, name) == contentOf(copy, name)) shared.insert(name);
    }
    for (size_t count = 0; std::exchange(count, shared.size()) != shared.size();) {
        for (const Node& node : copy.nodes) {
            if (node.type == kSubgraphNode && !shared.contains(node.subgraph)) {
                shared.erase(node.within);
            }
        }
    }
    return shared;
}

// Cuts the links that cross the edge of a new subgraph, and leads them through ports.
void addPorts(Graph& graph, const NodeIds& inside, int outerId, glm::vec2 low, glm::vec2 high) {
    const std::string subgraph = graph.find(outerId)->subgraph;
    std::vector<std::pair<Pin, Pin>> crossing;  // From, to.
    for (const Node& node : graph.nodes) {
        for (const auto& [input, from] : node.links) {
            if (inside.contains(node.id) != inside.contains(from.node)) {
                crossing.emplace_back(from, Pin{node.id, input});
            }
        }
    }
    std::map<Pin, int> inputs;
    std::map<Pin, int> results;
    for (const auto& [from, to] : crossing) {
        const bool enters = inside.contains(to.node);
        auto& ports = enters ? inputs : results;
        if (!ports.contains(from)) {
            const glm::vec2 at(enters ? low.x - kPortSpacing.x : high.x + kPortSpacing.x,
                               low.y + kPortSpacing.y * float(ports.size()));
            ports[from] = addNode(graph, {.type = std::string(enters ? kInputNode : kResultNode),
                                          .within = subgraph,
                                          .at = at,
                                          .label = from.port == kValuePort ? to.port : from.port,
                                          .preview = false});
        }
        Node& port = *graph.find(ports[from]);
        (enters ? graph.find(outerId)->links[port.label] : port.links[kValuePort]) = from;
        graph.find(to.node)->links[to.port] =
            enters ? Pin{port.id, kValuePort} : Pin{outerId, port.label};
    }
}

}  // namespace

Graph starterGraph() {
    Graph graph;
    const int sheet = graph.add({.type = "sheetColor"}).id;
    graph.add(
        {.type = std::string(kOutputNode), .at = {480, 0}, .links = {{"color", {sheet, "color"}}}});
    return graph;
}

int addNode(Graph& graph, Node node) {
    node.id = 0;
    if (isPort(node)) node.label = freePortName(graph, node, node.label);
    if (node.type == kParameterNode) {
        node.parameter.name = freeName(node.parameter.name, "_", [&](const std::string& name) {
            return std::ranges::any_of(graph.nodes,
                                       [&](const Node& it) { return it.parameter.name == name; });
        });
    }
    return graph.add(std::move(node)).id;
}

Result<void> connect(Graph& graph, const Pin& from, const Pin& to) {
    if (from.node == to.node) return fail("a node cannot feed itself");
    Graph linked = graph;
    linked.find(to.node)->links[to.port] = from;
    TRY(checkNoNewFault(graph, linked));
    graph = std::move(linked);
    return {};
}

void removeNodes(Graph& graph, const NodeIds& ids) {
    const auto output = std::ranges::find(graph.nodes, kOutputNode, &Node::type);
    const int kept = output == graph.nodes.end() ? 0 : output->id;
    const auto goes = [&](int id) { return id != kept && ids.contains(id); };
    for (const int id : ids) {
        const Node* node = graph.find(id);
        if (node && isPort(*node)) retargetPort(graph, *node, std::nullopt);
    }
    for (Node& node : graph.nodes) {
        if (goes(node.id)) continue;
        for (auto& [input, from] : node.links) {
            // The count ends a loop of reroutes, which a file may hold.
            for (size_t left = ids.size(); left > 0 && goes(from.node); --left) {
                const Node* source = graph.find(from.node);
                if (!source || source->type != kRerouteNode || source->links.empty()) break;
                from = source->links.begin()->second;
            }
        }
        std::erase_if(node.links, [&](const auto& link) { return goes(link.second.node); });
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return goes(node.id); });
}

int insertReroute(Graph& graph, const Pin& to, glm::vec2 at) {
    const Node& target = *graph.find(to.node);
    const int id = addNode(graph, {.type = std::string(kRerouteNode),
                                   .within = target.within,
                                   .at = at,
                                   .links = {{kValuePort, target.links.at(to.port)}}});
    graph.find(to.node)->links[to.port] = {id, kValuePort};
    return id;
}

void renameNode(Graph& graph, int id, const std::string& name) {
    Node& node = *graph.find(id);
    if (node.type == kSubgraphNode) {
        const std::string old = node.subgraph;
        if (name.empty() || old.empty() || name == old) return;
        const std::string free = freeSubgraphName(graph, name);
        for (Node& other : graph.nodes) {
            if (other.within == old) other.within = free;
            if (other.subgraph == old) other.subgraph = free;
        }
    } else if (isPort(node)) {
        const std::string free = freePortName(graph, node, name);
        retargetPort(graph, node, free);
        node.label = free;
    } else {
        node.label = name;
    }
}

void setCode(Graph& graph, int id, std::string code) {
    const auto type = parseNodeType(code, "code");
    graph.find(id)->code = std::move(code);
    if (!type) return;
    for (Node& node : graph.nodes) {
        std::erase_if(node.links, [&](const auto& link) {
            return (node.id == id && type->findInput(link.first) < 0) ||
                   (link.second.node == id && type->findOutput(link.second.port) < 0);
        });
    }
}

Graph copyNodes(const Graph& graph, const NodeIds& ids) {
    std::set<std::string> used;
    const auto isCopied = [&](const Node& node) {
        return ids.contains(node.id) ? node.type != kOutputNode : used.contains(node.within);
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Node& node : graph.nodes) {
            if (!node.subgraph.empty() && isCopied(node)) grew |= used.insert(node.subgraph).second;
        }
    }
    Graph copy;
    for (const Node& original : graph.nodes) {
        if (!isCopied(original)) continue;
        Node& node = copy.nodes.emplace_back(original);
        if (!ids.contains(node.id)) continue;
        node.within.clear();
        std::erase_if(node.links,
                      [&](const auto& link) { return !ids.contains(link.second.node); });
    }
    return copy;
}

NodeIds pasteNodes(Graph& graph, const Graph& copy, const std::string& within, glm::vec2 at) {
    const std::set<std::string> shared = sharedSubgraphs(graph, copy);
    std::map<std::string, std::string> names{{"", within}};
    for (const std::string& name : copy.subgraphNames()) {
        names[name] = shared.contains(name) ? name : freeName(name, " ", [&](const auto& it) {
            return std::ranges::count(graph.nodes, it, &Node::within) > 0 ||
                   (it != name && std::ranges::count(copy.nodes, it, &Node::within) > 0);
        });
    }
    glm::vec2 corner(1e9f);
    for (const Node& node : copy.nodes) {
        if (node.within.empty()) corner = glm::min(corner, node.at);
    }

    NodeIds pasted;
    std::map<int, int> ids;
    for (Node node : copy.nodes) {
        const bool isTop = node.within.empty();
        if (shared.contains(node.within) || node.type == kOutputNode) continue;
        if (isTop) node.at += at - corner;
        node.within = names[node.within];
        if (!node.subgraph.empty() && names.contains(node.subgraph)) {
            node.subgraph = names[node.subgraph];
        }
        const int old = std::exchange(node.id, 0);
        if (isPort(node)) node.label = freePortName(graph, node, node.label);
        ids[old] = graph.add(std::move(node)).id;
        if (isTop) pasted.insert(ids[old]);
    }
    for (const auto& [old, id] : ids) {
        auto& links = graph.find(id)->links;
        std::erase_if(links, [&](const auto& link) { return !ids.contains(link.second.node); });
        for (auto& [input, from] : links) from.node = ids.at(from.node);
    }
    return pasted;
}

Result<int> makeSubgraph(Graph& graph, NodeIds ids) {
    std::erase_if(ids, [&](int id) {
        const Node* node = graph.find(id);
        return !node || node->type == kOutputNode || isPort(*node);
    });
    if (ids.empty()) return fail("select the nodes that the subgraph should hold");
    const std::string name = freeSubgraphName(graph, "Subgraph");
    std::string within;
    glm::vec2 low(1e9f);
    glm::vec2 high(-1e9f);
    for (const int id : ids) {
        Node& node = *graph.find(id);
        within = std::exchange(node.within, name);
        low = glm::min(low, node.at);
        high = glm::max(high, node.at);
    }
    const int outer = addNode(graph, {.type = std::string(kSubgraphNode),
                                      .within = within,
                                      .at = glm::round((low + high) / 2.0f),
                                      .subgraph = name});
    addPorts(graph, ids, outer, low, high);
    return outer;
}

}  // namespace zoetrope
