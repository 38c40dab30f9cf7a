// Short ways to make and compile graphs.
#pragma once

#include <gmock/gmock.h>

#include "graph/compile.h"
#include "graph/edits.h"
#include "graph/graph_file.h"

namespace zoetrope {

using Links = decltype(Node::links);

inline int put(Graph& graph, std::string_view type, Links links = {}) {
    return addNode(graph, {.type = std::string(type), .links = std::move(links)});
}

inline Pin putParameter(Graph& graph, std::string_view declaration) {
    const Node node{.type = std::string(kParameterNode),
                    .parameter = parseParameter(declaration, {}).value()};
    return {addNode(graph, node), kValuePort};
}

inline Value number(float value) {
    return Value::of(ParameterType::Float, glm::vec4(value));
}

// The source, or else the error.
inline std::string sourceOf(const Graph& graph) {
    const auto source = graphToGlsl(graphToJson(graph), {});
    return source ? *source : source.error().message;
}

inline std::string saved(const Graph& graph) {
    return graphToJson(graph).dump();
}

inline int countOf(std::string_view text, std::string_view part) {
    int count = 0;
    for (size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
    return count;
}

// Each level reads the one before it twice, so there are 2^levels paths through it.
inline Graph diamonds(int levels) {
    Graph graph;
    Pin last{put(graph, "sheetColor"), "color"};
    for (int i = 0; i < levels; ++i) {
        const Pin left{put(graph, "sineOf", {{"angle", last}}), "swing"};
        const Pin right{put(graph, "oneMinus", {{"value", last}}), "inverted"};
        last = {put(graph, "interpolate", {{"a", left}, {"b", right}}), "mixed"};
    }
    put(graph, kOutputNode, {{"color", last}});
    return graph;
}

}  // namespace zoetrope
