// Turns a node graph into the source of an ordinary material template.
#pragma once

#include "core/files.h"
#include "core/json.h"

namespace zoetrope {

// Paths in the graph start from `folder`. The error names the nodes at fault, but not the file.
[[nodiscard]] Result<std::string> graphToGlsl(const Json& graph, const Path& folder);

}  // namespace zoetrope
