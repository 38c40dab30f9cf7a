// A graph as versioned JSON, in an order that stays put. docs/graphs.md describes it.
#pragma once

#include "graph/graph.h"

namespace zoetrope {

// Whether a material's file holds a graph, and not GLSL.
[[nodiscard]] bool isGraphText(const std::string& text);

// Relative paths of images start from `folder`. The error does not name the file.
[[nodiscard]] Result<Graph> graphFromJson(const Json& json, const Path& folder = {});
// Images keep their absolute paths.
[[nodiscard]] Json graphToJson(const Graph& graph);

}  // namespace zoetrope
