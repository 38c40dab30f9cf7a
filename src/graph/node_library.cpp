#include "graph/node_library.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"
#include "graph/identifiers.h"

namespace zoetrope {
namespace {

using Role = NodeType::Role;
constexpr const char* kStructure = "Structure";

NodeChoice choiceOf(NodeType type, Node node = {}) {
    if (node.type.empty()) node.type = type.id;
    return {std::make_shared<const NodeType>(std::move(type)), std::move(node)};
}

NodeType embeddedType(std::string_view file) {
    NodeType type = parseNodeType(embeddedFile(file).value(), std::string(file)).value();
    type.isBuiltin = true;
    return type;
}

NodeChoice parameterChoice(const char* name, const char* declaration, PortType port) {
    Node node{.parameter = parseParameter(declaration, {}).value()};
    NodeType type{.role = Role::Parameter,
                  .id = std::string(kParameterNode),
                  .name = name,
                  .category = "Parameters",
                  .description = std::exchange(node.parameter.help, ""),
                  .keywords = "property uniform expose",
                  .outputs = {{kValuePort, port}}};
    if (node.parameter.type == ParameterType::Color) {
        type.outputs.push_back({"rgb", PortType::Vec3, "rgb"});
        type.outputs.push_back({"a", PortType::Float, "a"});
    }
    return choiceOf(std::move(type), std::move(node));
}

std::vector<NodeChoice> parameterChoices() {
    using enum PortType;
    return {
        parameterChoice("Slider", R"(float amount 0.5 "A number that each instance sets.")", Float),
        parameterChoice("Whole number parameter", R"(int count 4 "A slider in whole steps.")",
                        Float),
        parameterChoice("Toggle", R"(bool enabled true "A tick box that each instance sets.")",
                        Bool),
        parameterChoice("Vector 2 parameter", R"(vec2 pair 0 "Two sliders.")", Vec2),
        parameterChoice("Vector 3 parameter", R"(vec3 direction 0 "Three sliders.")", Vec3),
        parameterChoice("Vector 4 parameter", R"(vec4 values 0 "Four sliders.")", Vec4),
        parameterChoice("Colour parameter", R"(color color #ffffff "A colour to pick.")", Vec4),
        parameterChoice("Speed parameter",
                        R"(speed speed 0.5 range -2 2 "Set in cycles a second, it gives a phase )"
                        R"(from 0 to 1. Exports that use it loop without a seam.")",
                        Float),
        parameterChoice("Map parameter",
                        R"(map map #ffffff "A second sheet, laid out like the main one.")", Map),
        parameterChoice("Texture parameter",
                        R"(texture image #ffffff "An image of its own, which repeats.")", Texture)};
}

NodeChoice relayChoice(std::string_view id, const char* name, const char* description,
                       const char* label = "") {
    NodeType type{.role = Role::Relay,
                  .id = std::string(id),
                  .name = name,
                  .category = kStructure,
                  .description = description,
                  .keywords = id == kRerouteNode ? "relay dot get set" : "port",
                  .inputs = {{kValuePort, PortType::Any}},
                  .outputs = {{kValuePort, PortType::Any}}};
    return choiceOf(std::move(type), {.label = label});
}

std::vector<NodeChoice> structuralChoices() {
    NodeType output = embeddedType("shaders/graph/output.glsl");
    output.role = Role::Output;
    output.id = kOutputNode;
    constexpr std::string_view kCodeFile = "shaders/graph/code.glsl";
    NodeType code = embeddedType(kCodeFile);
    code.id = kCodeNode;
    code.name = "Code";
    code.category = kStructure;
    code.keywords = "custom glsl function expression";
    return {
        choiceOf(std::move(output)),
        choiceOf(std::move(code), {.code = std::string(embeddedFile(kCodeFile).value())}),
        choiceOf({.role = Role::Comment,
                  .id = std::string(kCommentNode),
                  .name = "Comment",
                  .category = kStructure,
                  .description = "A titled frame. Dragging it carries the nodes inside along.",
                  .keywords = "frame note group box"},
                 {.label = "Comment", .size = {400, 240}}),
        relayChoice(kRerouteNode, "Reroute", "Passes anything on, to lead a link round a corner."),
        relayChoice(kInputNode, "Subgraph input", "Gives the subgraph that it is in an input.",
                    "input"),
        relayChoice(kResultNode, "Subgraph output", "Gives the subgraph that it is in an output.",
                    "result")};
}

// Lower is better; none where `word` is nowhere.
std::optional<int> rankOf(const NodeType& type, const std::string& word) {
    const std::string name = lowerCase(type.name);
    const auto startsAWord = [&](const std::string& text) {
        return (" " + lowerCase(text)).find(" " + word) != std::string::npos;
    };
    if (name == word) return 0;
    if (name.starts_with(word)) return 1;
    if (startsAWord(name)) return 2;
    if (startsAWord(type.keywords)) return 3;
    if (lowerCase(type.id).starts_with(word) || startsAWord(toTitle(type.id))) return 4;
    if (startsAWord(type.category)) return 5;
    if (word.size() > 3 && startsAWord(type.description)) return 6;
    return {};
}

const std::multimap<std::string_view, const NodeChoice*>& choicesById() {
    static const auto kChoices = [] {
        std::multimap<std::string_view, const NodeChoice*> choices;
        for (const NodeChoice& choice : builtinNodes()) choices.emplace(choice.type->id, &choice);
        return choices;
    }();
    return kChoices;
}

}  // namespace

const std::vector<NodeChoice>& builtinNodes() {
    static const auto kChoices = [] {
        std::vector<NodeChoice> choices = structuralChoices();
        for (NodeChoice& choice : parameterChoices()) choices.push_back(std::move(choice));
        for (const EmbeddedFile& file : embeddedFilesUnder("shaders/lib/")) {
            if (file.bytes.starts_with("// @node")) {
                choices.push_back(choiceOf(embeddedType(file.name)));
            }
        }
        std::ranges::sort(choices, {}, [](const NodeChoice& choice) {
            return std::tie(choice.type->category, choice.type->name);
        });
        return choices;
    }();
    return kChoices;
}

bool isKnownNodeType(std::string_view id) {
    return id == kSubgraphNode || choicesById().contains(id);
}

NodeTypePtr builtinTypeOf(const Node& node) {
    if (!node.code.empty() || node.type == kCodeNode) return nullptr;
    for (auto [it, end] = choicesById().equal_range(node.type); it != end; ++it) {
        if (it->second->node.parameter.type == node.parameter.type) return it->second->type;
    }
    return nullptr;
}

UserNodes readUserNodes(const std::vector<Path>& folders) {
    UserNodes found;
    const auto read = [&](const Path& file) -> Result<void> {
        TRY_ASSIGN(std::string code, readTextFile(file));
        std::erase(code, '\r');
        TRY_ASSIGN(NodeType type, parseNodeType(code, file.string()));
        if (type.category.empty()) type.category = "Yours";
        if (type.description.empty()) type.description = "From " + file.filename().string() + ".";
        if (isKnownNodeType(type.id)) {
            return fail("{}: a built-in node is called {}; rename the function", file.string(),
                        type.id);
        }
        if (std::ranges::none_of(found.choices, [&](auto& it) { return it.type->id == type.id; })) {
            found.choices.push_back(choiceOf(std::move(type), {.code = std::move(code)}));
        }
        return {};
    };
    for (const Path& folder : folders) {
        if (!folder.is_absolute()) continue;
        std::error_code missing;
        std::vector<Path> files;
        for (const auto& entry : std::filesystem::directory_iterator(folder / "nodes", missing)) {
            if (extensionOf(entry.path()) == ".glsl") files.push_back(entry.path());
        }
        std::ranges::sort(files);
        for (const Path& file : files) {
            if (auto added = read(file); !added) found.errors.push_back(added.error());
        }
    }
    return found;
}

void adoptNodesBeside(Graph& graph, const Path& graphFolder) {
    std::optional<UserNodes> beside;
    for (Node& node : graph.nodes) {
        if (!node.code.empty() || isKnownNodeType(node.type)) continue;
        if (!beside) beside = readUserNodes({graphFolder});
        for (const NodeChoice& choice : beside->choices) {
            if (choice.type->id == node.type) node.code = choice.node.code;
        }
    }
}

std::vector<const NodeChoice*> searchNodes(const std::vector<NodeChoice>& choices,
                                           std::string_view query) {
    const std::string wanted = lowerCase(trim(query));
    std::multimap<std::pair<int, size_t>, const NodeChoice*> ranked;
    for (const NodeChoice& choice : choices) {
        std::optional<int> total = 0;
        for (const std::string_view word : split(wanted, ' ')) {
            if (word.empty() || !total) continue;
            const auto rank = rankOf(*choice.type, std::string(word));
            total = rank ? std::optional(*total + *rank) : std::nullopt;
        }
        if (lowerCase(choice.type->name) == wanted) total = -1;
        // Of equal matches, the shorter name has less left over.
        if (total)
            ranked.insert({{*total, wanted.empty() ? 0 : choice.type->name.size()}, &choice});
    }
    std::vector<const NodeChoice*> found;
    found.reserve(ranked.size());
    for (const auto& [rank, choice] : ranked) found.push_back(choice);
    return found;
}

}  // namespace zoetrope
