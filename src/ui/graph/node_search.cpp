#include "ui/graph/node_search.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/text.h"
#include "ui/graph/painter.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

constexpr const char* kPopup = "Add a node";

// A slider that is pulled out of an input starts as that input was, so the picture stays as it is.
void takeOverInput(Parameter& parameter, const Network& network, const Pin& pin) {
    const auto unit = std::ranges::find_if(network.units,
                                           [&](const Unit& it) { return it.node->id == pin.node; });
    if (parameter.type != ParameterType::Float || unit == network.units.end()) return;
    const int index = unit->type->findInput(pin.port);
    if (index < 0) return;
    const Input& input = unit->type->inputs[index];
    if (!input.takesValue() || input.isSpeed || input.isColor) return;
    const float value = input.numbersOf(unit->values[index]).x;
    const auto [least, most] = input.range.value_or(std::pair(0.0f, std::max(2 * value, 1.0f)));
    parameter.initial = Value::of(parameter.type, glm::vec4(value));
    parameter.min = std::min(least, value);
    parameter.max = std::max(most, value);
}

}  // namespace

int bestPortFor(const LooseEnd& end, const NodeType& type, const decltype(Node::links)& taken) {
    int best = -1;
    int bestCost = 0;
    const auto consider = [&](const auto& ports) {
        for (int index = 0; index < int(ports.size()); ++index) {
            const auto& port = ports[index];
            if (!converts(end.type, port.type)) continue;
            const bool fits = port.type >= PortType::AnySize || port.type == end.type ||
                              (sizeOf(port.type) > 2 && sizeOf(end.type) > 2);
            const bool isTaken = end.isOutput && taken.contains(port.name) && !type.outputs.empty();
            const int cost = (fits ? 0 : 1) + (isTaken ? 2 : 0);
            if (best >= 0 && cost >= bestCost) continue;
            best = index;
            bestCost = cost;
        }
    };
    end.isOutput ? consider(type.inputs) : consider(type.outputs);
    return best;
}

void NodeSearch::open(const OpenGraph& graph, Messages& messages, glm::vec2 at,
                      std::optional<LooseEnd> end) {
    const std::string within = graph.within();
    choices_.clear();
    for (const std::string& name : graph.graph().subgraphNames()) {
        if (name == within) continue;
        choices_.push_back({std::make_shared<NodeType>(subgraphType(graph.graph(), name)),
                            {.type = std::string(kSubgraphNode), .subgraph = name}});
    }
    const UserNodes own = graph.userNodes();
    for (const Error& error : own.errors) messages.complain(error);
    choices_.insert(choices_.end(), own.choices.begin(), own.choices.end());
    choices_.insert(choices_.end(), builtinNodes().begin(), builtinNodes().end());
    std::erase_if(choices_, [&](const NodeChoice& choice) {
        const std::string& type = choice.node.type;
        return (type == kOutputNode && (graph.network().output >= 0 || !within.empty())) ||
               ((type == kInputNode || type == kResultNode) && within.empty()) ||
               (end && bestPortFor(*end, *choice.type) < 0);
    });
    at_ = glm::round(at);
    end_ = std::move(end);
    query_.clear();
    current_ = 0;
    opening_ = scrolls_ = true;
}

void NodeSearch::draw(OpenGraph& graph, Messages& messages) {
    const glm::vec2 size(px(320), px(392));
    if (std::exchange(opening_, false)) {
        const glm::vec2 last = vec(ImGui::GetIO().DisplaySize) - size - px(8);
        ImGui::OpenPopup(kPopup);
        ImGui::SetNextWindowPos(im(glm::max(glm::min(vec(ImGui::GetMousePos()), last), 0.0f)));
    }
    ImGui::SetNextWindowSize(im(size));
    if (!ImGui::BeginPopup(kPopup, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoMove)) return;
    setControlScope(kPopup);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    if (searchBox("Search nodes", query_)) {
        current_ = 0;
        scrolls_ = true;
    }
    const std::vector<const NodeChoice*> found = searchNodes(choices_, query_);
    if (const int step = pressedAnywhere("Down") ? 1 : pressedAnywhere("Up") ? -1 : 0) {
        current_ = std::max(std::min(current_ + step, int(found.size()) - 1), 0);
        scrolls_ = true;
    }
    const NodeChoice* chosen = drawList(found);
    ImGui::Separator();
    paragraph(found.empty() ? "No node matches. A Code node can do what none of them does."
                            : found[current_]->type->description);
    if (pressedAnywhere("Enter") && !found.empty()) chosen = found[current_];
    if (chosen) add(graph, messages, *chosen);
    if (chosen || pressedAnywhere("Escape")) ImGui::CloseCurrentPopup();
    setControlScope({});
    ImGui::EndPopup();
}

const NodeChoice* NodeSearch::drawList(const std::vector<const NodeChoice*>& found) {
    const NodeChoice* chosen = nullptr;
    const bool browses = trim(query_).empty();
    const bool scrolls = std::exchange(scrolls_, false);
    ImGui::BeginChild("found", {0, -px(62)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    for (int index = 0; index < int(found.size()); ++index) {
        const NodeType& type = *found[index]->type;
        if (browses && (index == 0 || found[index - 1]->type->category != type.category)) {
            subheading(type.category);
        }
        ImGui::PushID(index);
        if (listItem(type.name, index == current_, browses ? "" : type.category, "")) {
            chosen = found[index];
        }
        ImGui::PopID();
        const glm::vec2 dot = itemMin() + ImGui::GetFrameHeight() / 2;
        if (ImGui::IsItemVisible()) {
            fillRect(dot - px(5), dot + px(5), colorOfCategory(type.category), px(2));
        }
        if (ImGui::IsItemHovered() && vec(ImGui::GetIO().MouseDelta) != glm::vec2(0))
            current_ = index;
        if (scrolls && index == current_) ImGui::SetScrollHereY();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return chosen;
}

void NodeSearch::add(OpenGraph& graph, Messages& messages, const NodeChoice& choice) const {
    Node node = choice.node;
    node.within = graph.within();
    node.at = at_;
    // The new node's pins land about where the link was dropped.
    if (end_ && node.type != kRerouteNode) {
        node.at -= glm::vec2(end_->isOutput ? 0 : kNodeWidth, kHeaderHeight + 14);
    }
    if (end_ && !end_->isOutput && node.type == kParameterNode)
        takeOverInput(node.parameter, graph.network(), end_->pin);
    graph.change("Add " + lowerCase(choice.type->name), [&](Graph& edited) {
        const int id = addNode(edited, std::move(node));
        graph.selection = {id};
        if (!end_ || !edited.find(end_->pin.node)) return;
        const int port = bestPortFor(*end_, *choice.type);
        messages.check(end_->isOutput
                           ? connect(edited, end_->pin, {id, choice.type->inputs[port].name})
                           : connect(edited, {id, choice.type->outputs[port].name}, end_->pin));
    });
}

}  // namespace zoetrope
