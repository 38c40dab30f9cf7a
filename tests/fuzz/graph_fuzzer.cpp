// A node graph, from its text to a material template.
#include "core/embedded.h"
#include "fuzz/fuzzer.h"
#include "graph/compile.h"
#include "graph/graph_file.h"
#include "material/template.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    // What the examples leave out.
    std::vector<std::string> graphs{R"({"zoetrope_graph": 1, "nodes": [
        {"id": 1, "type": "output", "links": {"color": "2.value", "alpha": "4.out"}},
        {"id": 2, "type": "reroute", "links": {"value": "3.b"}},
        {"id": 3, "type": "subgraph", "subgraph": "pass", "values": {"a": [1, 0, 0]}},
        {"id": 4, "type": "code", "code": ["float halve(float x) {", "return x / 2.0; }"]},
        {"id": 5, "type": "comment", "label": "Note", "size": [9, 9]},
        {"id": 6, "type": "unheard_of", "links": {"in": "3.b"}}],
      "subgraphs": {"pass": [{"id": 7, "type": "input", "label": "a"},
        {"id": 8, "type": "result", "label": "b", "links": {"value": "7.value"}}]}})"};
    for (const EmbeddedFile& file : embeddedFilesUnder("assets/graphs/"))
        graphs.emplace_back(file.bytes);
    return graphs;
}

void fuzz(std::string_view input) {
    const auto json = Json::parse(input);
    const auto graph = json ? graphFromJson(*json, "/project") : fail(json.error());
    if (!graph) return;
    require(graphFromJson(graphToJson(*graph)).has_value());

    // As the editor previews a node.
    const Network network = buildNetwork(*graph);
    if (!network.units.empty()) {
        const int unit = int(input.size() % network.units.size());
        if (!network.units[unit].type->outputs.empty())
            (void)compileGraph(*graph, network, {.liveValues = true, .shown = {unit, 0}});
    }
    if (const auto glsl = graphToGlsl(*json, "builtin:/assets/graphs"))
        (void)parseTemplate(*glsl, "fuzzed", "builtin:/assets/graphs");
}

}  // namespace zoetrope
