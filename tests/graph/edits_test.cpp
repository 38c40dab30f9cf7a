#include "making.h"

namespace zoetrope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string refusalOf(Graph& graph, const Pin& from, const Pin& to) {
    const std::string before = saved(graph);
    const auto linked = connect(graph, from, to);
    if (linked) return "";
    EXPECT_EQ(saved(graph), before);
    return linked.error().message;
}

// Sheet (1), times noise (3, 4), inverted (5), into the Output (2).
Graph chain() {
    Graph graph = starterGraph();
    const Pin noise{put(graph, "valueNoise"), "blotches"};
    const Pin product{put(graph, "multiply", {{"a", {1, "rgb"}}, {"b", noise}}), "product"};
    const Pin inverted{put(graph, "oneMinus", {{"value", product}}), "inverted"};
    graph.find(2)->links = {{"color", inverted}, {"emission", product}};
    return graph;
}

TEST(GraphLinks, ALoopIsRefusedWithItsNodes) {
    Graph graph;
    const int a = put(graph, "add");
    const int b = put(graph, "negate", {{"value", {a, "sum"}}});
    const int c = put(graph, "absolute", {{"value", {b, "negated"}}});
    const auto namesThem = AllOf(HasSubstr("feed itself"), HasSubstr("Add (node 1)"),
                                 HasSubstr("Negate (node 2)"), HasSubstr("Absolute (node 3)"));
    EXPECT_THAT(refusalOf(graph, {a, "sum"}, {a, "b"}), HasSubstr("feed itself"));
    EXPECT_THAT(refusalOf(graph, {c, "magnitude"}, {a, "b"}), namesThem);

    graph.find(a)->links["b"] = {c, "magnitude"};
    put(graph, kOutputNode);
    EXPECT_THAT(sourceOf(graph), namesThem);
}

TEST(GraphLinks, ImpossibleTypesAreRefusedWithTheRemedy) {
    Graph graph;
    const Pin texture = putParameter(graph, "texture image #fff");
    const Pin map = putParameter(graph, "map map #fff");
    const Pin matrix{put(graph, "makeMatrix"), "rows"};
    const int add = put(graph, "add");
    const int read = put(graph, "textureColor");
    EXPECT_EQ(refusalOf(graph, texture, {add, "a"}),
              "A takes a number, not a texture; put Sample texture between");
    EXPECT_THAT(refusalOf(graph, matrix, {add, "a"}), HasSubstr("not a matrix"));
    EXPECT_EQ(refusalOf(graph, {add, "sum"}, {read, "image"}),
              "Image takes a texture, not a number");
    EXPECT_EQ(refusalOf(graph, map, {read, "image"}), "Image takes a texture, not a map");
    EXPECT_EQ(refusalOf(graph, texture, {read, "image"}), "");

    // A reroute takes anything, but what it leads to does not.
    const int reroute = put(graph, kRerouteNode);
    EXPECT_EQ(refusalOf(graph, {reroute, kValuePort}, {add, "a"}), "");
    EXPECT_THAT(refusalOf(graph, texture, {reroute, kValuePort}), HasSubstr("not a texture"));
}

TEST(GraphEdits, ReroutesComeAndGoWithoutChangingTheCode) {
    Graph graph = chain();
    const std::string before = saved(graph);
    const NodeIds reroutes{insertReroute(graph, {4, "b"}, {}), insertReroute(graph, {4, "b"}, {})};
    EXPECT_EQ(sourceOf(graph), sourceOf(chain()));
    removeNodes(graph, reroutes);
    EXPECT_EQ(saved(graph), before);
}

TEST(GraphEdits, RemovingTakesLinksAlongAndSparesTheOutput) {
    Graph graph = chain();
    removeNodes(graph, {2, 4});
    EXPECT_EQ(graph.find(4), nullptr);
    EXPECT_EQ(graph.find(2)->links, (Links{{"color", {5, "inverted"}}}));
    EXPECT_TRUE(graph.find(5)->links.empty());
}

TEST(GraphSubgraphs, MakingOneLeavesTheCodeAsItWas) {
    Graph graph = chain();
    const int inner = makeSubgraph(graph, {2, 4, 5}).value();
    EXPECT_EQ(sourceOf(graph), sourceOf(chain()));
    const NodeType type = subgraphType(graph, "Subgraph");
    EXPECT_EQ(type.inputs.size(), 2u);
    EXPECT_EQ(type.outputs.size(), 2u);

    renameNode(graph, makeSubgraph(graph, {3, inner}).value(), "Outer");
    for (const Node& node : graph.nodes) {
        if (node.type == kInputNode || node.type == kResultNode) renameNode(graph, node.id, "same");
    }
    EXPECT_EQ(sourceOf(graph), sourceOf(chain()));
    EXPECT_THAT(graph.subgraphNames(), testing::ElementsAre("Outer", "Subgraph"));
}

TEST(GraphSubgraphs, EachUseHasItsOwnTypesAndValues) {
    Graph graph = chain();
    const int first = makeSubgraph(graph, {5}).value();
    const int second = addNode(graph, *graph.find(first));
    graph.find(second)->links.clear();
    graph.find(second)->values["product"] = number(0.25f);
    ASSERT_TRUE(connect(graph, {second, "inverted"}, {2, "alpha"}));
    EXPECT_THAT(sourceOf(graph), AllOf(HasSubstr("vec3 inverted = 1.0 - product;"),
                                       HasSubstr("float inverted2 = 1.0 - 0.25;")));
}

TEST(GraphClipboard, CarriesLinksAndSubgraphsToAnotherGraph) {
    Graph graph = chain();
    const int use = makeSubgraph(graph, {4, 5}).value();
    const Graph copy = graphFromJson(graphToJson(copyNodes(graph, {1, 2, 3, use}))).value();

    // The target has a different subgraph of the same name.
    Graph target = starterGraph();
    ASSERT_TRUE(makeSubgraph(target, {1}));
    const NodeIds pasted = pasteNodes(target, copy, "", {100, 50});
    ASSERT_EQ(pasted.size(), 3u);
    EXPECT_EQ(target.find(*pasted.begin())->at, glm::vec2(100, 50));
    target.find(2)->links = {{"color", {*pasted.rbegin(), "inverted"}},
                             {"emission", {*pasted.rbegin(), "product"}}};
    EXPECT_EQ(sourceOf(target), sourceOf(chain()));
    EXPECT_EQ(target.subgraphNames().size(), 2u);

    pasteNodes(graph, copy, "", {});
    EXPECT_EQ(graph.subgraphNames().size(), 1u);
}

}  // namespace
}  // namespace zoetrope
