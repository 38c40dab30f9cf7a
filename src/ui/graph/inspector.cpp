#include "ui/graph/inspector.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/text.h"
#include "graph/identifiers.h"
#include "graph/node_library.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

using Role = NodeType::Role;

void graphRows(OpenGraph& open) {
    std::string description = open.graph().description;
    if (textRow("About", description, "Heads the generated code.")) {
        open.change("Description", [&](Graph& graph) { graph.description = description; });
    }
    bool crowd = open.graph().crowd;
    if (checkbox("Crowd", crowd, "Any layer that takes this graph becomes a crowd.", false)) {
        open.change("Crowd", [&](Graph& graph) { graph.crowd = crowd; });
    }
    if (!fold("Mouse and keys")) return;
    constexpr std::pair<const char*, const char*> kHints[] = {
        {"Add a node", "A, or right-click"},
        {"Pan", "Drag with the right button"},
        {"Cut links", "Ctrl and drag across"},
        {"Reroute", "Double-click a link"},
        {"Comment", "C, round the selection"},
        {"Subgraph", "Ctrl+G; double-click opens"},
        {"Fit the view", "F"}};
    for (const auto& [what, how] : kHints) valueRow(what, how);
}

void parameterRows(OpenGraph& open, const Node& node) {
    Parameter parameter = node.parameter;
    bool changed = textRow("Name", parameter.name, "What exported shaders call it.");
    if (changed && !isIdentifier(parameter.name)) parameter.name = toSnakeCase(parameter.name);
    if (parameter.name.empty()) parameter.name = node.parameter.name;
    if (parameter.initial.kind < Value::Kind::Color && parameter.type != ParameterType::Bool) {
        glm::vec2 range(parameter.min, parameter.max);
        if (numbers("Range", range, {.help = "The ends of its slider."}) && range.x < range.y) {
            parameter.min = range.x;
            parameter.max = range.y;
            changed = true;
        }
    }
    changed |= textRow("Group", parameter.group, "The heading that it stands under.");
    changed |= textRow("Tooltip", parameter.help);
    if (changed) {
        open.change("Parameter", [&](Graph& graph) { graph.find(node.id)->parameter = parameter; });
    }
}

void commentRows(OpenGraph& open, const Node& node) {
    std::string text = node.label;
    const bool changed = ImGui::InputTextMultiline("##comment", &text, {-1, px(84)});
    needLetters(text);
    noteControl("Text", text);
    paragraph("The first line is the heading.");
    if (changed) {
        open.change(
            "Comment", [&](Graph& graph) { graph.find(node.id)->label = text; },
            OpenGraph::Change::Looks);
    }
}

// Unlike the node itself, these take a number for each part of a port of any size.
void inputRow(OpenGraph& open, const NodeShape& shape, int index) {
    const Unit& unit = open.unitOf(shape);
    const Input& input = unit.type->inputs[index];
    const PinShape& pin = shape.inputs[index];
    const std::string label = input.isSpeed ? "Speed" : pin.label;
    const bool hasValue = unit.node->values.contains(input.name);
    glm::vec4 value = input.numbersOf(hasValue ? &unit.node->values.at(input.name) : nullptr);
    glm::vec4 initial = input.initial;
    const int size = sizeOf(pin.type);
    bool changed = false;
    if (input.isColor) {
        if (size < 4) value.a = initial.a = 1;
        changed = colorRow(label, value, input.help, initial);
    } else if (input.type == PortType::Bool) {
        bool on = value.x > 0.5f;
        changed = checkbox(label, on, input.help, initial.x > 0.5f);
        value.x = on ? 1 : 0;
    } else if (size == 1 && input.range) {
        changed = slider(label, value.x,
                         {.min = input.range->first,
                          .max = input.range->second,
                          .initial = initial.x,
                          .help = input.help,
                          .least = -1e6,
                          .most = 1e6});
    } else {
        changed =
            numbers(label, std::span(&value.x, size),
                    {.initial = initial, .unit = input.isSpeed ? "/s" : "", .help = input.help});
    }
    if (!changed) return;
    if (value == initial && !ImGui::IsAnyMouseDown()) {
        open.change("Reset", [&](Graph& graph) { graph.find(shape.id)->values.erase(input.name); });
    } else {
        open.setValue(shape, index,
                      {input.isColor ? Value::Kind::Color : Value::Kind(size - 1), value});
    }
}

void updateButton(OpenGraph& open, const Node& node, Messages& messages) {
    if (!button("Read its file again", "The graph keeps a copy of your node, to work anywhere."))
        return;
    const UserNodes own = open.userNodes();
    for (const NodeChoice& choice : own.choices) {
        if (choice.node.type != node.type) continue;
        open.change("Update node", [&](Graph& graph) {
            for (const Node& use : open.graph().nodes) {
                if (use.type == node.type) setCode(graph, use.id, choice.node.code);
            }
        });
        return;
    }
    messages.complain(own.errors.empty() ? Error{"No folder of nodes has " + node.type}
                                         : own.errors[0]);
}

}  // namespace

bool drawNodeInspector(OpenGraph& open, const std::map<int, std::string>& faults,
                       Messages& messages) {
    const NodeShape* shape =
        open.selection.size() == 1 ? open.layout().find(*open.selection.begin()) : nullptr;
    if (!shape) {
        if (section("Graph", fmt::format("{} nodes", open.layout().nodes.size()))) graphRows(open);
        return false;
    }
    const Unit& unit = open.unitOf(*shape);
    const Node& node = *unit.node;
    const NodeType& type = *unit.type;
    if (!section("Node", type.name)) return false;
    ImGui::PushID(node.id);
    paragraph(type.description);
    if (faults.contains(node.id)) paragraph(faults.at(node.id), theme::kError);
    if (type.role == Role::Parameter) {
        parameterRows(open, node);
    } else if (type.role == Role::Comment) {
        commentRows(open, node);
    } else if (std::string name = type.role == Role::Subgraph ? node.subgraph : node.label;
               textRow("Name", name, "The generated code calls its value by this name too.")) {
        open.change("Rename",
                    [&](Graph& graph) { renameNode(graph, node.id, std::string(trim(name))); });
    }
    for (int index = 0; index < int(shape->inputs.size()); ++index) {
        if (shape->inputs[index].linked || !type.inputs[index].takesValue()) continue;
        ImGui::PushID(index);
        inputRow(open, *shape, index);
        ImGui::PopID();
    }
    const bool opens = (type.role == Role::Subgraph && button("Open the subgraph")) ||
                       (node.type == kCodeNode && button("Edit the code…"));
    if (node.type != kCodeNode && !node.code.empty()) updateButton(open, node, messages);
    ImGui::PopID();
    return opens;
}

}  // namespace zoetrope
