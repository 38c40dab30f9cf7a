// zoetrope nodes: lists the nodes that a graph can hold.
#include "cli/commands.h"
#include "core/names.h"
#include "graph/node_library.h"
#include "platform/system.h"

namespace zoetrope {
namespace {

Json describe(const Input& input) {
    Json json;
    json.add("name", input.name).add("type", nameOf(input.type));
    if (input.takesValue()) {
        const ParameterType type =
            input.isColor
                ? ParameterType::Color
                : fromName<ParameterType>(nameOf(input.type)).value_or(ParameterType::Float);
        Value initial = Value::of(type, input.initial);
        if (input.isColor && input.type == PortType::Vec3) initial.numbers.a = 1;
        json.add("default", formatValue(initial) + (input.isSpeed ? " a second" : ""));
    } else if (!input.implied.empty()) {
        json.add("default", input.implied);
    }
    if (!input.help.empty()) json.add("help", input.help);
    return json;
}

Json describe(const NodeType& type) {
    Json inputs = Json::Array();
    for (const Input& input : type.inputs) inputs.push(describe(input));
    Json outputs = Json::Array();
    for (const Output& output : type.outputs) {
        outputs.push(Json().add("name", output.name).add("type", nameOf(output.type)));
    }
    Json json;
    json.add("name", type.name).add("category", type.category).add("description", type.description);
    json.add("type", type.id).add("inputs", std::move(inputs)).add("outputs", std::move(outputs));
    return json;
}

}  // namespace

int runNodes(const Arguments& arguments) {
    std::vector<NodeChoice> choices = builtinNodes();
    const UserNodes own = readUserNodes({configFolder()});
    choices.insert(choices.end(), own.choices.begin(), own.choices.end());
    for (const Error& error : own.errors) notice(error.message);

    if (arguments.has("--json")) {
        Json list;
        for (const NodeChoice& choice : choices) list.push(describe(*choice.type));
        fmt::print("{}", list.dump());
        return kDone;
    }
    std::string category;
    for (const auto& [type, node] : choices) {
        if (std::exchange(category, type->category) != type->category) fmt::print("{}\n", category);
        fmt::print("  {:24}{}\n", type->name, type->description);
    }
    return kDone;
}

}  // namespace zoetrope
