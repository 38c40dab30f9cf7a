#include "graph/node_library.h"
#include "making.h"

namespace zoetrope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Result<Graph> read(const std::string& nodes) {
    return graphFromJson(Json::parse(R"({"zoetrope_graph": 1, "nodes": [)" + nodes + "]}").value());
}

TEST(GraphFile, AnUnknownNodeOpensIsMarkedAndSurvivesSaving) {
    const std::string nodes = R"(
        {"id": 1, "type": "sheetColor", "at": [0, 0]},
        {"id": 2, "type": "sparkle", "at": [5, 6], "links": {"base": "1.color"},
         "values": {"mode": "stars"}, "curve": [[0, 1], {"x": null}]},
        {"id": 3, "type": "output", "at": [0, 0], "links": {"color": "2.glitter"}})";
    Graph graph = read(nodes).value();
    EXPECT_EQ(graphToJson(graph)["nodes"], Json::parse("[" + nodes + "]").value());
    const Network network = buildNetwork(graph);
    EXPECT_THAT(network.units[1].fault.value().message, HasSubstr("no node 'sparkle'"));
    EXPECT_EQ(network.units[1].type->outputs.at(0).name, "glitter");
    EXPECT_THAT(sourceOf(graph), HasSubstr("Sparkle (node 2)"));

    ASSERT_TRUE(connect(graph, {1, "color"}, {3, "color"}));
    EXPECT_EQ(sourceOf(graph), sourceOf(starterGraph()));
}

TEST(GraphFile, OrderAndSpellingDoNotMatter) {
    const auto clean = read(R"({"id": 1, "type": "add", "values": {"a": 0.25, "b": [1, 2]}},
                               {"id": 2, "type": "output", "links": {"color": "1.sum"}})");
    const auto messy = read(R"({"links": {"color": "1.sum"}, "type": "output", "id": "2"},
                               {"values": {"b": "1, 2", "a": "0.25"}, "id": 1.0, "type": "add"})");
    EXPECT_EQ(saved(messy.value()), saved(clean.value()));
}

TEST(GraphFile, FaultsAreNamed) {
    const auto errorOf = [](const std::string& nodes) {
        const auto graph = read(nodes);
        return graph ? sourceOf(*graph) : graph.error().message;
    };
    EXPECT_THAT(errorOf(""), HasSubstr("no Output"));
    EXPECT_THAT(errorOf(R"({"type": "add"})"), HasSubstr("\"id\""));
    EXPECT_THAT(errorOf(R"({"id": 4, "type": "add"}, {"id": 4, "type": "add"})"),
                HasSubstr("id 4"));
    EXPECT_THAT(errorOf(R"({"id": 4, "type": "add", "values": {"a": "0,5x"}})"),
                AllOf(HasSubstr("node 4"), HasSubstr("0,5x")));
    EXPECT_THAT(errorOf(R"({"id": 4, "type": "output", "links": {"color": "9.sum"}})"),
                HasSubstr("9.sum, which is not there"));
    EXPECT_THAT(errorOf(R"({"id": 4, "type": "parameter"},
                           {"id": 5, "type": "output", "links": {"color": "4.value"}})"),
                HasSubstr("node 4"));
    EXPECT_THAT(graphFromJson(Json().add("zoetrope_graph", 2)).error().message, HasSubstr("newer"));
    EXPECT_THAT(graphFromJson(Json::Object()).error().message, HasSubstr("not a graph"));
}

TEST(NodeFile, TheHeaderAddsToTheSignature) {
    const NodeType type = parseNodeType(R"(// @node Mine: Soft edge
// @in width 0.5 range 0 2 "How wide."
// @out edged rgb a
// Softens.
vec4 soften(Fragment f, vec2 uv, in float width, sampler2D maskMap, out float edge) { })",
                                        "it")
                              .value();
    EXPECT_EQ(type.name + "/" + type.category, "Soft edge/Mine");
    EXPECT_EQ(type.description, "Softens.");
    EXPECT_EQ(type.inputs[0].implied, "f.uv");
    EXPECT_EQ(type.inputs[1].range, std::pair(0.0f, 2.0f));
    EXPECT_EQ(type.inputs[2].type, PortType::Map);
    EXPECT_EQ(type.findOutput("edge"), 3);
    EXPECT_EQ(type.arguments.back().index, 3);

    EXPECT_EQ(parseNodeType("\n// @in c 1\nfloat f(float a) {}", "it").error().message,
              "it:2: the function has no input 'c'");
    EXPECT_THAT(parseNodeType("float f(int a) {}", "it").error().message, HasSubstr("'int'"));
}

TEST(NodeSearch, PutsTheLikeliestFirst) {
    for (const auto& [query, id] : {std::pair{"mul", "multiply"},
                                    {"LERP", "interpolate"},
                                    {"floor", "roundDown"},
                                    {"noise val", "valueNoise"},
                                    {"*", "multiply"},
                                    {"one minus", "oneMinus"}}) {
        EXPECT_EQ(searchNodes(builtinNodes(), query).at(0)->type->id, id);
    }
    EXPECT_TRUE(searchNodes(builtinNodes(), "xyzzy").empty());
}

}  // namespace
}  // namespace zoetrope
