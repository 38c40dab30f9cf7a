// The popup that finds a node as its name is typed, and adds it.
#pragma once

#include "graph/node_library.h"
#include "ui/graph/open_graph.h"

namespace zoetrope {

// The fixed end of a link that is being drawn.
struct LooseEnd {
    Pin pin;
    bool isOutput = true;
    PortType type = PortType::Float;
};

// The port of `type` that suits the other end best, or -1. Inputs named in `taken` come last,
// except on the Output, where a new colour is meant to replace the old.
[[nodiscard]] int bestPortFor(const LooseEnd& end, const NodeType& type,
                              const decltype(Node::links)& taken = {});

class NodeSearch {
public:
    // With a loose end it offers only the nodes that can take it, and links the one chosen.
    void open(const OpenGraph& graph, Messages& messages, glm::vec2 at,
              std::optional<LooseEnd> end = {});
    void draw(OpenGraph& graph, Messages& messages);

private:
    [[nodiscard]] const NodeChoice* drawList(const std::vector<const NodeChoice*>& found);
    void add(OpenGraph& graph, Messages& messages, const NodeChoice& choice) const;

    std::vector<NodeChoice> choices_;
    glm::vec2 at_{0};
    std::optional<LooseEnd> end_;
    std::string query_;
    int current_ = 0;
    bool opening_ = false;
    bool scrolls_ = false;
};

}  // namespace zoetrope
