#include "graph/graph_file.h"

#include <algorithm>

#include "core/names.h"
#include "core/text.h"
#include "graph/node_library.h"
#include "platform/path_text.h"

namespace zoetrope {
namespace {

constexpr const char* kVersionKey = "zoetrope_graph";
constexpr int kVersion = 1;
constexpr int kMaxId = 1'000'000'000;

// Numbers and lists of them are read as the text that --set would take.
std::string valueText(const Json& json) {
    if (json.isArray()) {
        std::vector<std::string> parts;
        for (const Json& item : json.items()) parts.push_back(item.text().value_or("?"));
        return join(parts, ",");
    }
    if (const auto text = json.text(); text && *text != "true" && *text != "false") return *text;
    return !json.boolean() ? "" : *json.boolean() ? "1" : "0";
}

Result<Value> readValue(const Json& json) {
    using enum ParameterType;
    const std::string text = valueText(json);
    const auto commas = std::min<size_t>(std::ranges::count(text, ','), 3);
    return parseValue(text.starts_with('#') ? Color : std::array{Float, Vec2, Vec3, Vec4}[commas],
                      text);
}

Json writeValue(const Value& value) {
    if (value.kind == Value::Kind::Image) return Json().add("image", pathToText(value.image));
    if (value.kind == Value::Kind::Number) return value.numbers.x;
    if (const std::string text = formatValue(value); text.starts_with('#')) return text;
    Json list;
    for (int i = 0; i < sizeOf(portTypeOf(value)); ++i) list.push(value.numbers[i]);
    return list;
}

Result<glm::vec2> readPair(const Json& json) {
    TRY_ASSIGN(const Value value, parseValue(ParameterType::Vec2, valueText(json)));
    return glm::vec2(value.numbers);
}

Result<Value> readDefault(ParameterType type, const Json& json, const Path& folder) {
    const std::string text = valueText(json.isObject() ? json["image"] : json);
    if (isImage(type) && json.isObject() && !text.empty())
        return Value::ofImage(pathFromText(text, folder));
    return parseValue(type, text, folder);
}

Result<Parameter> readParameter(const Json& json, const Path& folder) {
    const auto type = fromName<ParameterType>(json["type"].text().value_or(""));
    if (!type) return fail("a parameter's type is one of {}", choicesOf<ParameterType>());
    Parameter parameter{.name = json["name"].text().value_or(""),
                        .type = *type,
                        .help = json["help"].text().value_or(""),
                        .group = json["group"].text().value_or(""),
                        .companion = json["with"].text().value_or("")};
    TRY_ASSIGN(parameter.initial, readDefault(*type, json["default"], folder));
    if (!parameter.companion.empty()) {
        TRY_ASSIGN(parameter.initialWithCompanion, readDefault(*type, json["then"], folder));
    }
    if (!json["range"].isNull()) {
        TRY_ASSIGN(const glm::vec2 range, readPair(json["range"]));
        parameter.min = range.x;
        parameter.max = range.y;
    }
    return parameter;
}

Json writeParameter(const Parameter& parameter) {
    Json json;
    json.add("name", parameter.name).add("type", nameOf(parameter.type));
    json.add("default", writeValue(parameter.initial));
    if (parameter.min != 0 || parameter.max != 1) {
        json.add("range", Json::Array{parameter.min, parameter.max});
    }
    if (!parameter.companion.empty()) {
        json.add("with", parameter.companion)
            .add("then", writeValue(parameter.initialWithCompanion));
    }
    if (!parameter.group.empty()) json.add("group", parameter.group);
    if (!parameter.help.empty()) json.add("help", parameter.help);
    return json;
}

Result<void> readLinks(Node& node, const Json& json) {
    for (const auto& [input, from] : json.members()) {
        std::string text = from.text().value_or("");
        // A graph file that 0.2.0 saved from a reopened document has folders before such a link.
        if (input == "image") text.erase(0, text.rfind('/') + 1);
        const size_t dot = text.find('.');
        const auto id = parseInteger(text.substr(0, dot));
        if (!id || dot == std::string::npos) {
            return fail("write the link into '{}' as \"NODE.PORT\"", input);
        }
        node.links[input] = {*id, text.substr(dot + 1)};
    }
    return {};
}

Result<Values> readValues(const Json& json) {
    Values values;
    for (const auto& [input, value] : json.members()) {
        TRY_ASSIGN(values[input], readValue(value));
    }
    return values;
}

Result<void> readMember(Node& node, const std::string& key, const Json& json, const Path& folder) {
    const bool isKnown = isKnownNodeType(node.type);
    const bool takesCode = node.type == kCodeNode || !isKnown;
    if (key == "at") {
        TRY_ASSIGN(node.at, readPair(json));
    } else if (key == "label") {
        node.label = json.text().value_or("");
    } else if (key == "preview") {
        node.preview = json.boolean().value_or(true);
    } else if (key == "links") {
        return readLinks(node, json);
    } else if (key == "size" && node.type == kCommentNode) {
        TRY_ASSIGN(node.size, readPair(json));
    } else if (key == "subgraph" && node.type == kSubgraphNode) {
        node.subgraph = json.text().value_or("");
    } else if (key == "parameter" && node.type == kParameterNode) {
        TRY_ASSIGN(node.parameter, readParameter(json, folder));
    } else if (key == "code" && takesCode && (json.isArray() || json.isString())) {
        node.code = json.text().value_or("");
        for (const Json& line : json.items()) node.code += line.text().value_or("") + "\n";
        node.code = withLineFeeds(std::move(node.code));
    } else if (key == "values" && (isKnown || readValues(json))) {
        TRY_ASSIGN(node.values, readValues(json));
    } else if (key != "id" && key != "type") {
        node.unread.emplace_back(key, json);
    }
    return {};
}

Result<void> readNodes(Graph& graph, const Json& list, const std::string& within,
                       const Path& folder) {
    if (!list.isArray()) return fail("\"nodes\" must be a list");
    if (graph.nodes.size() + list.items().size() > kMaxGraphNodes) {
        return fail("a graph may have {} nodes at most", kMaxGraphNodes);
    }
    for (const Json& json : list.items()) {
        Node node{.id = json["id"].integer().value_or(0),
                  .type = json["type"].text().value_or(""),
                  .within = within};
        if (node.id < 1 || node.id > kMaxId || node.type.empty()) {
            return fail("each node needs a \"type\", and an \"id\" from 1 to {}", kMaxId);
        }
        for (const auto& [key, member] : json.members()) {
            if (auto read = readMember(node, key, member, folder); !read) {
                return fail("node {}: {}: {}", node.id, key, read.error().message);
            }
        }
        if (node.type == kParameterNode && json["parameter"].isNull()) {
            return fail("node {} needs a \"parameter\"", node.id);
        }
        graph.nodes.push_back(std::move(node));
    }
    return {};
}

Json writeNode(const Node& node) {
    Json json;
    json.add("id", node.id).add("type", node.type);
    if (node.type == kSubgraphNode) json.add("subgraph", node.subgraph);
    if (!node.label.empty()) json.add("label", node.label);
    json.add("at", Json::Array{node.at.x, node.at.y});
    if (node.type == kCommentNode) json.add("size", Json::Array{node.size.x, node.size.y});
    if (!node.preview) json.add("preview", false);
    if (node.type == kParameterNode) json.add("parameter", writeParameter(node.parameter));

    Json values;
    for (const auto& [input, value] : node.values) values.add(input, writeValue(value));
    if (!values.isNull()) json.add("values", std::move(values));
    Json links;
    for (const auto& [input, from] : node.links) {
        links.add(input, fmt::format("{}.{}", from.node, from.port));
    }
    if (!links.isNull()) json.add("links", std::move(links));

    if (!node.code.empty()) {
        // A line to an item, so that it reads in a diff.
        const std::vector<std::string_view> lines = split(node.code, '\n');
        json.add("code", Json::Array(lines.begin(), lines.end() - (lines.back().empty() ? 1 : 0)));
    }
    for (const auto& [key, member] : node.unread) json.add(key, member);
    return json;
}

}  // namespace

bool isGraphText(const std::string& text) {
    // Comments are written alike in both.
    return Declaration{.text = text}.code().starts_with('{');
}

Result<Graph> graphFromJson(const Json& json, const Path& folder) {
    const auto version = json[kVersionKey].integer();
    if (!version) return fail("this is not a graph: it has no \"{}\"", kVersionKey);
    if (*version > kVersion) {
        return fail("this graph is version {}, and needs a newer Zoetrope", *version);
    }
    Graph graph{.description = json["description"].text().value_or(""),
                .crowd = json["crowd"].boolean().value_or(false)};
    TRY(readNodes(graph, json["nodes"], "", folder));
    for (const auto& [name, nodes] : json["subgraphs"].members()) {
        if (name.empty()) return fail("a subgraph needs a name");
        TRY(readNodes(graph, nodes, name, folder));
    }
    for (const auto& [key, member] : json.members()) {
        constexpr std::array kRead{kVersionKey, "description", "crowd", "nodes", "subgraphs"};
        if (!std::ranges::count(kRead, key)) graph.unread.emplace_back(key, member);
    }
    if (!std::ranges::is_sorted(graph.nodes, {}, &Node::id)) {
        std::ranges::sort(graph.nodes, {}, &Node::id);
    }
    const auto twin = std::ranges::adjacent_find(graph.nodes, {}, &Node::id);
    if (twin != graph.nodes.end()) return fail("two nodes have the id {}", twin->id);
    return graph;
}

Json graphToJson(const Graph& graph) {
    std::map<std::string, Json::Array> bodies{{"", {}}};
    for (const Node& node : graph.nodes) bodies[node.within].push_back(writeNode(node));

    Json json;
    json.add(kVersionKey, kVersion);
    if (!graph.description.empty()) json.add("description", graph.description);
    if (graph.crowd) json.add("crowd", true);
    json.add("nodes", std::move(bodies.extract("").mapped()));
    Json subgraphs;
    for (auto& [name, nodes] : bodies) subgraphs.add(name, std::move(nodes));
    if (!subgraphs.isNull()) json.add("subgraphs", std::move(subgraphs));
    for (const auto& [key, member] : graph.unread) json.add(key, member);
    return json;
}

}  // namespace zoetrope
