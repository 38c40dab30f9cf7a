// What a press, a drag and a release do on the canvas.
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "ui/graph/canvas.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

using Kind = Hit::Kind;
using Change = OpenGraph::Change;

constexpr float kSnap = 4;

glm::vec2 snapped(glm::vec2 point) {
    return glm::round(point / kSnap) * kSnap;
}

}  // namespace

void GraphCanvas::press(int button) {
    const ImGuiIO& io = ImGui::GetIO();
    button_ = button;
    pressed_ = hovered_;
    pressedAt_ = pointer_;
    dragged_ = false;
    const bool onNothing = pressed_.kind == Kind::Nothing || pressed_.kind == Kind::Link;
    if ((button == 1 && (io.KeyCtrl || io.KeyAlt)) || (button == 0 && io.KeyCtrl && onNothing)) {
        gesture_ = Gesture::Cut;
        stroke_ = {pointer_};
    } else if (button != 0 || io.KeyAlt) {
        gesture_ = Gesture::Pan;
    } else if (ImGui::IsMouseDoubleClicked(0) && (onNothing || pressed_.kind == Kind::Node)) {
        doubleClick();
    } else {
        pressLeft();
    }
}

void GraphCanvas::doubleClick() {
    if (pressed_.kind == Kind::Link) {
        const Pin into = open_.layout().links[pressed_.index].to;
        open_.change("Reroute", [&](Graph& graph) {
            open_.selection = {insertReroute(graph, into, snapped(pointer_))};
        });
    } else if (pressed_.node) {
        opened_ = pressed_.node;
    } else {
        search_.open(open_, app_.editor.messages, pointer_);
    }
}

void GraphCanvas::pressLeft() {
    const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    NodeIds& selection = open_.selection;
    const int id = pressed_.node;
    switch (pressed_.kind) {
        case Kind::Input:
        case Kind::Output: startLink(); break;
        case Kind::Corner: gesture_ = Gesture::Resize; break;
        case Kind::PreviewToggle:
            open_.change(
                "Preview", [&](Graph& graph) { graph.find(id)->preview ^= true; }, Change::Looks);
            break;
        case Kind::Field: {
            const Field& field = open_.layout().find(id)->fields[pressed_.index];
            gesture_ = Gesture::Tune;
            tunedFrom_ = field.value.numbers[field.part];
            tunedBy_ = 0;
            selection = {id};
            break;
        }
        case Kind::Node:
            if (adds && selection.erase(id) > 0) break;
            if (!adds && !selection.contains(id)) selection.clear();
            selection.insert(id);
            gesture_ = Gesture::Move;
            origins_.clear();
            for (const int moved : open_.layout().withContents(selection)) {
                origins_[moved] = open_.graph().find(moved)->at;
            }
            break;
        default:
            if (!adds) selection.clear();
            keptSelection_ = selection;
            gesture_ = Gesture::Select;
    }
}

void GraphCanvas::startLink() {
    const NodeShape& shape = *open_.layout().find(pressed_.node);
    const NodeType& type = *open_.unitOf(shape).type;
    const bool isOutput = pressed_.kind == Kind::Output;
    const PinShape& pin = (isOutput ? shape.outputs : shape.inputs)[pressed_.index];
    const std::string& port =
        isOutput ? type.outputs[pressed_.index].name : type.inputs[pressed_.index].name;
    const bool takesAnything = !isOutput && type.inputs[pressed_.index].type == PortType::Any;
    gesture_ = Gesture::Link;
    end_ = {{shape.id, port}, isOutput, takesAnything ? PortType::Any : pin.type};
    endAt_ = pin.at;
    lifted_.reset();
    target_.reset();
    verdict_ = {};
    // A linked input gives up its link, which is then drawn from its other end.
    for (const LinkShape& link : open_.layout().links) {
        if (isOutput || link.to != end_.pin) continue;
        lifted_ = link.to;
        end_ = {link.from, true, link.type};
        endAt_ = link.start;
        break;
    }
}

void GraphCanvas::drag() {
    const glm::vec2 stepPx = vec(ImGui::GetIO().MouseDelta);
    const glm::vec2 moved = pointer_ - pressedAt_;
    const bool starts = !dragged_ && ImGui::IsMouseDragging(button_, px(3));
    dragged_ |= starts;
    if (!dragged_ || (stepPx == glm::vec2(0) && !starts)) return;
    const NodeShape* shape = open_.layout().find(pressed_.node);
    switch (gesture_) {
        case Gesture::Pan: camera_.centre -= moved; break;
        case Gesture::Cut: stroke_.push_back(pointer_); break;
        case Gesture::Link: aimLink(); break;
        case Gesture::Select:
            open_.selection = open_.layout().nodesIn(Box::between(pressedAt_, pointer_));
            open_.selection.insert(keptSelection_.begin(), keptSelection_.end());
            break;
        case Gesture::Move: {
            const auto move = [&](Graph& graph) {
                for (const auto& [id, origin] : origins_)
                    graph.find(id)->at = origin + snapped(moved);
            };
            open_.change("Move", move, Change::Looks);
            break;
        }
        case Gesture::Resize: {
            const glm::vec2 size = glm::max(snapped(pointer_ - shape->box.min), glm::vec2(96, 56));
            open_.change(
                "Resize", [&](Graph& it) { it.find(shape->id)->size = size; }, Change::Looks);
            break;
        }
        case Gesture::Tune: {
            const Field& field = shape->fields[pressed_.index];
            if (field.kind != Field::Kind::Number) break;
            tunedBy_ += stepPx.x / uiScale() * (ImGui::GetIO().KeyShift ? 0.1f : 1);
            open_.setValue(*shape, field.input,
                           draggedValue(open_.unitOf(*shape), field, tunedFrom_, tunedBy_));
            break;
        }
        case Gesture::None: break;
    }
}

// Dropped anywhere on a node, a link goes to the row under it, or else to the port that suits.
void GraphCanvas::aimLink() {
    const std::optional<Pin> before = std::exchange(target_, {});
    const NodeShape* shape = open_.layout().find(hovered_.node);
    const bool isItsOwnPin = hovered_ == pressed_ && !lifted_;
    if (shape && !isItsOwnPin && shape->form != NodeShape::Form::Frame) {
        const Unit& unit = open_.unitOf(*shape);
        const std::vector<PinShape>& pins = end_.isOutput ? shape->inputs : shape->outputs;
        int port = std::max(bestPortFor(end_, *unit.type, unit.node->links), 0);
        for (int i = 0; i < int(pins.size()); ++i) {
            if (std::abs(pins[i].at.y - pointer_.y) <= 11) port = i;
        }
        if (port < int(pins.size())) {
            target_ = {shape->id, end_.isOutput ? unit.type->inputs[port].name
                                                : unit.type->outputs[port].name};
            targetAt_ = pins[port].at;
        }
    }
    if (target_ == before) return;
    verdict_ = {};
    if (!target_) return;
    Graph trial = open_.graph();
    verdict_ =
        end_.isOutput ? connect(trial, end_.pin, *target_) : connect(trial, *target_, end_.pin);
}

void GraphCanvas::dropLink() {
    if (!verdict_) return app_.editor.messages.say("Not linked: " + verdict_.error().message);
    if (!target_ && !lifted_) {
        if (!hovered_.node) search_.open(open_, app_.editor.messages, pointer_, end_);
        return;
    }
    open_.change(target_ ? "Link" : "Unlink", [&](Graph& graph) {
        if (lifted_) graph.find(lifted_->node)->links.erase(lifted_->port);
        if (!target_) return;
        const Pin& into = end_.isOutput ? *target_ : end_.pin;
        graph.find(into.node)->links[into.port] = end_.isOutput ? end_.pin : *target_;
    });
}

void GraphCanvas::release() {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    const ImGuiIO& io = ImGui::GetIO();
    if (ended == Gesture::Link && dragged_) {
        dropLink();
    } else if (ended == Gesture::Cut) {
        const std::vector<Pin> cut = open_.layout().linksAcross(stroke_);
        if (cut.empty()) return;
        open_.change("Cut links", [&](Graph& graph) {
            for (const Pin& pin : cut) graph.find(pin.node)->links.erase(pin.port);
        });
    } else if (dragged_) {
        return;
    } else if (ended == Gesture::Tune) {
        fields_.click(app_, open_, pressed_);
    } else if (button_ == 1 && !pressed_.node) {
        search_.open(open_, app_.editor.messages, pointer_);
    } else if ((ended == Gesture::Move && !io.KeyShift && !io.KeyCtrl) ||
               (button_ == 1 && !open_.selection.contains(pressed_.node))) {
        open_.selection = {pressed_.node};
    }
}

}  // namespace zoetrope
