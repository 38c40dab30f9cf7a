// A node graph as its user made it. Nothing here is checked: network.h finds what is wrong.
#pragma once

#include <glm/vec2.hpp>

#include "core/json.h"
#include "material/parameter.h"

namespace zoetrope {

constexpr int kMaxGraphNodes = 20'000;  // With each use of a subgraph counted in full.

// The types of node that are not functions of the library.
constexpr std::string_view kOutputNode = "output";
constexpr std::string_view kParameterNode = "parameter";
constexpr std::string_view kRerouteNode = "reroute";
constexpr std::string_view kCodeNode = "code";
constexpr std::string_view kCommentNode = "comment";
constexpr std::string_view kSubgraphNode = "subgraph";
// Inside a subgraph, these two are its ports. Their labels name the ports.
constexpr std::string_view kInputNode = "input";
constexpr std::string_view kResultNode = "result";
// The one port on each side of a reroute, an input and a result, and a parameter's output.
constexpr const char* kValuePort = "value";

struct Pin {
    int node = 0;
    std::string port;
    auto operator<=>(const Pin&) const = default;
};

struct Node {
    int id = 0;  // No two in one graph are alike, whichever subgraphs they are in.
    std::string type;
    std::string within;  // The subgraph that it is part of; empty for the graph itself.
    glm::vec2 at{0};
    std::string label;
    bool preview = true;
    std::map<std::string, Pin, std::less<>> links;  // By input.
    Values values;                                  // By input, where not the default.

    glm::vec2 size{0};     // A comment's.
    Parameter parameter;   // A parameter's.
    std::string subgraph;  // The one that a subgraph node stands for.
    // A Code node's GLSL, or the copy of a user's node that lets the graph work anywhere.
    std::string code;
    Json::Object unread;  // Members from another version, kept for saving.
};

struct Graph {
    std::string description;
    bool crowd = false;       // It turns its layer into a crowd.
    std::vector<Node> nodes;  // In order of id.
    Json::Object unread;

    // Null where there is none.
    [[nodiscard]] Node* find(int id);
    [[nodiscard]] const Node* find(int id) const;
    // Gives it an id of its own.
    Node& add(Node node);
    [[nodiscard]] std::vector<std::string> subgraphNames() const;
};

}  // namespace zoetrope
