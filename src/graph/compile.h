// Turns a node graph into the source of an ordinary material template.
#pragma once

#include "graph/listing.h"
#include "graph/network.h"

namespace zoetrope {

struct CompileOptions {
    // Makes typed-in values uniforms, so that changing them leaves the program as it is. Past what
    // any GPU has room for, only those of `favouredNode` are.
    bool liveValues = false;
    int favouredNode = 0;
    // Draws this output in place of the graph's own.
    Wire shown;
};

struct CompileError {
    int unit = -1;  // The one at fault, if any.
    std::string message;
};

[[nodiscard]] tl::expected<Listing, CompileError> compileGraph(const Graph& graph,
                                                               const Network& network,
                                                               const CompileOptions& options = {});

// Traces a place in `source`, which was compiled as `name`, back to its unit and to the line of the
// unit's own code. Of an error's places, the first counts.
[[nodiscard]] CompileError traceError(const Listing& source, std::string_view name,
                                      const Error& error);

// Paths in the graph start from `folder`. The error names the nodes at fault, but not the file.
[[nodiscard]] Result<std::string> graphToGlsl(const Json& graph, const Path& folder);
// Words a source error's places in that GLSL as nodes, for those who cannot see the GLSL.
[[nodiscard]] std::string blameNodes(const Error& error, std::string_view name, const Json& graph,
                                     const Path& folder);

}  // namespace zoetrope
