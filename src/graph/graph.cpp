#include "graph/graph.h"

#include <algorithm>
#include <set>

namespace zoetrope {

Node* Graph::find(int id) {
    return const_cast<Node*>(std::as_const(*this).find(id));
}

const Node* Graph::find(int id) const {
    const auto found = std::ranges::lower_bound(nodes, id, {}, &Node::id);
    return found != nodes.end() && found->id == id ? &*found : nullptr;
}

Node& Graph::add(Node node) {
    node.id = nodes.empty() ? 1 : nodes.back().id + 1;
    return nodes.emplace_back(std::move(node));
}

std::vector<std::string> Graph::subgraphNames() const {
    std::set<std::string> names;
    for (const Node& node : nodes) {
        if (!node.within.empty()) names.insert(node.within);
    }
    return {names.begin(), names.end()};
}

}  // namespace zoetrope
