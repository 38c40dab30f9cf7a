#include <ctime>

#include "core/embedded.h"
#include "making.h"
#include "material/glsl_source.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string programOf(const Graph& graph, const CompileOptions& options) {
    const auto material =
        parseTemplate(compileGraph(graph, buildNetwork(graph), options).value().text, "graph");
    return writeGlsl(link(*material.value(), {})).fragment.text;
}

double secondsToCompile(const Graph& graph) {
    double least = 1e9;
    for (int i = 0; i < 5; ++i) {
        const std::clock_t start = std::clock();
        EXPECT_TRUE(graphToGlsl(graphToJson(graph), {}));
        least = std::min(least, double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

TEST(GraphCompile, ReadsAsAPersonWouldWriteIt) {
    Graph graph;
    const int sheet = put(graph, "sheetColor");
    const Pin amount = putParameter(graph, R"(float glow 0.5 range 0 2 "How bright.")");
    const int scaled = put(graph, "multiply", {{"a", {sheet, "rgb"}}, {"b", amount}});
    graph.find(scaled)->label = "Inner light";
    put(graph, "valueNoise");
    putParameter(graph, "float unused 1");
    put(graph, kOutputNode, {{"color", {sheet, "color"}}, {"emission", {scaled, "product"}}});
    EXPECT_EQ(sourceOf(graph), R"(// Made from a node graph.

#param float glow 0.5 range 0 2 "How bright."

void surface(Fragment f, inout Surface s) {
    vec4 color = sampleSheet(f, f.uv);
    vec3 innerLight = color.rgb * u_glow;
    s.color = color;
    s.emission = innerLight;
}
)");
}

TEST(GraphCompile, WorksEachValueOutOncePerUv) {
    Graph graph;
    const Pin first{put(graph, "valueNoise"), "blotches"};
    const Pin twin{put(graph, "valueNoise"), "blotches"};
    const Pin sum{put(graph, "add", {{"a", first}, {"b", twin}}), "sum"};
    const int blur = put(graph, "blurAround", {{"source", sum}});
    const int edge = put(graph, "innerEdge", {{"source", sum}});
    put(graph, kOutputNode, {{"color", {blur, "blurred"}}, {"alpha", {edge, "edge"}}});
    EXPECT_EQ(countOf(sourceOf(graph), "valueNoise("), 1);
    EXPECT_EQ(countOf(sourceOf(diamonds(100)), "sin("), 100);
}

TEST(GraphCompile, TakesLinearTimeThroughDiamonds) {
    const double small = secondsToCompile(diamonds(66));
    const double large = secondsToCompile(diamonds(666));
    RecordProperty("milliseconds", fmt::format("{:.2f} and {:.2f}", small * 1e3, large * 1e3));
    EXPECT_LT(large, 25 * small);
    EXPECT_THAT(sourceOf(diamonds(6000)), HasSubstr("s.color = mixed6000;"));
}

TEST(GraphCompile, LiveValuesLeaveTheProgramAsItIs) {
    for (const int levels : {2, 600}) {
        Graph graph = diamonds(levels);
        const int last = graph.nodes.back().id - 1;
        const CompileOptions live{.liveValues = true, .favouredNode = last};
        const std::string before = programOf(graph, live);
        graph.find(last)->values["t"] = number(0.125f);
        EXPECT_EQ(programOf(graph, live), before);
        EXPECT_LT(countOf(before, "uniform "), 256);
        EXPECT_THAT(sourceOf(graph), HasSubstr("0.125"));
    }
}

TEST(GraphCompile, KeepsUsersTextOutOfTheCode) {
    Graph graph = starterGraph();
    graph.description = "two\nlines \\";
    graph.nodes[0].label = "float";
    const Pin alpha = putParameter(graph, "float amount 1");
    graph.find(alpha.node)->parameter.help = "say \"hi\"\n#include \"x\"";
    graph.find(alpha.node)->parameter.group = "a\n}";
    graph.nodes[1].links["alpha"] = alpha;
    EXPECT_THAT(sourceOf(graph), HasSubstr("vec4 floatValue = "));
    const auto material = parseTemplate(sourceOf(graph), "graph");
    ASSERT_TRUE(material);
    EXPECT_EQ((*material)->parameters[0].help, "say 'hi' #include 'x'");

    graph.find(alpha.node)->parameter.name = "a; b";
    EXPECT_THAT(sourceOf(graph), HasSubstr("(node 3): 'a; b' is not a name"));
}

TEST(GraphCompile, TracesALineToItsNode) {
    Graph graph = starterGraph();
    const int code = put(graph, kCodeNode);
    graph.find(code)->code = "float broken() {\n    return nothing;\n}";
    graph.nodes[1].links["alpha"] = {code, "result"};
    const Network network = buildNetwork(graph);
    const Listing source = compileGraph(graph, network).value();
    const int line = 1 + countOf(source.text.substr(0, source.text.find("nothing")), "\n");
    const CompileError error =
        traceError(source, "a:b", Error::inSource({{"a:b", line, "undeclared"}}));
    EXPECT_EQ(network.units.at(error.unit).node->id, code);
    EXPECT_EQ(error.message, "line 2: undeclared");
    // A message that only looks like a place is none.
    EXPECT_EQ(traceError(source, "a:b", {fmt::format("a:b:{}: undeclared", line)}).unit, -1);
}

TEST(NodeType, ACommentInTheCodeChangesNothing) {
    const auto type = parseNodeType(
        "// @in x 1 // Any range will do.\n"
        "float twice(float x /* { */) { /* ; */ return x * 2.0; }",
        "t");
    ASSERT_TRUE(type);
    EXPECT_FALSE(type->inputs.at(0).range);
    EXPECT_EQ(type->expression, "x * 2.0");
}

TEST(GraphCompile, RefusesWhatNoGpuCouldRun) {
    Graph graph;
    const Pin slope{put(graph, "changeAcross"), "change"};
    put(graph, kOutputNode, {{"vertexOffset", slope}});
    EXPECT_THAT(sourceOf(graph), HasSubstr("DDX (node 1): it compares neighbouring pixels"));

    graph = {};
    Pin last{put(graph, "sheetColor"), "color"};
    for (int i = 0; i < 50; ++i) last = {put(graph, "blurAround", {{"source", last}}), "blurred"};
    put(graph, kOutputNode, {{"color", last}});
    EXPECT_THAT(sourceOf(graph), HasSubstr("at most 4 nodes"));
}

TEST(GraphCompile, RefusesSubgraphsThatUnfoldWithoutEnd) {
    Graph graph;
    for (int level = 0; level < 40; ++level) {
        const std::string name = std::to_string(level);
        const Node inner{.type = "subgraph", .within = name, .subgraph = std::to_string(level + 1)};
        const Pin first{graph.add(inner).id, "out"};
        const Pin second{graph.add(inner).id, "out"};
        const int sum =
            graph.add({.type = "add", .within = name, .links = {{"a", first}, {"b", second}}}).id;
        graph.add(
            {.type = "result", .within = name, .label = "out", .links = {{"value", {sum, "sum"}}}});
    }
    const int top = graph.add({.type = "subgraph", .subgraph = "0"}).id;
    put(graph, kOutputNode, {{"color", {top, "out"}}});
    EXPECT_THAT(sourceOf(graph), HasSubstr("20000 nodes at most"));
    graph.nodes[0].subgraph = "0";
    EXPECT_THAT(sourceOf(graph), HasSubstr("cannot hold itself"));
}

TEST(GraphExamples, DeclareWhatTheBuiltInMaterialsDo) {
    const auto describe = [](const std::string& source) {
        const TemplatePtr material =
            parseTemplate(source, "it", "builtin:/shaders/materials").value();
        std::vector<std::string> lines{material->description,
                                       material->module.wantsCrowd ? "crowd" : ""};
        for (const Parameter& it : material->parameters) {
            const bool slides = !isImage(it.type) && it.type != ParameterType::Color;
            lines.push_back(fmt::format("{} {} {} {} {} {} {} {}", it.name, int(it.type),
                                        formatValue(it.initial), slides ? it.max : 0, it.group,
                                        it.companion, formatValue(it.initialWithCompanion),
                                        it.help));
        }
        return lines;
    };
    for (const char* name : {"sprite", "lit", "crowd"}) {
        const auto json = Json::parse(*embeddedFile(fmt::format("assets/graphs/{}.json", name)));
        const std::string builtin(*embeddedFile(fmt::format("shaders/materials/{}.glsl", name)));
        EXPECT_EQ(describe(graphToGlsl(*json, {}).value()), describe(builtin));
    }
}

TEST(GraphExamples, AreSavedAsTheEditorWouldSaveThem) {
    for (const EmbeddedFile& file : embeddedFilesUnder("assets/graphs/")) {
        const Graph graph = graphFromJson(Json::parse(file.bytes).value()).value();
        EXPECT_EQ(saved(graph), file.bytes) << file.name;
        EXPECT_THAT(sourceOf(graph), Not(HasSubstr("(node "))) << file.name;
    }
}

}  // namespace
}  // namespace zoetrope
