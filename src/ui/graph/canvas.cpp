#include "ui/graph/canvas.h"

#include <glm/common.hpp>

#include "core/names.h"
#include "ui/graph/commands.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

using Kind = Hit::Kind;
constexpr const char* kMenu = "Node menu";

std::string helpFor(const OpenGraph& open, const Hit& hit) {
    const NodeShape& shape = *open.layout().find(hit.node);
    const NodeType& type = *open.unitOf(shape).type;
    const auto aboutPin = [](const PinShape& pin, std::string_view more) {
        return fmt::format("{} ({}){}{}", pin.label, nameOf(pin.type), more.empty() ? "" : "\n",
                           more);
    };
    const auto aboutInput = [&](int index) {
        const Input& input = type.inputs[index];
        return aboutPin(shape.inputs[index], input.isSpeed
                                                 ? "Cycles a second, or link a phase from 0 to 1."
                                                 : input.help);
    };
    if (hit.kind == Kind::PreviewToggle) return "Show or hide the preview  (P)";
    if (hit.kind == Kind::Output) return aboutPin(shape.outputs[hit.index], "");
    if (hit.kind == Kind::Input) return aboutInput(hit.index);
    if (hit.kind == Kind::Field && shape.fields[hit.index].input >= 0) {
        return aboutInput(shape.fields[hit.index].input);
    }
    return type.name + "\n" + type.description;
}

}  // namespace

void GraphCanvas::draw() {
    camera_.viewPx = windowBox();
    const glm::vec2 min = camera_.viewPx.min;
    camera_.displayScale = uiScale();
    followVisits();
    const size_t nodes = open_.layout().nodes.size();
    if (std::exchange(nodeCount_, nodes) < nodes && !open_.selection.empty() &&
        gesture_ == Gesture::None)
        camera_.reveal(open_.layout().boundsOf(open_.selection));

    backdropButton("Graph canvas", camera_.viewPx.size());
    noteControl("Graph canvas", fmt::format("{:g}", camera_.zoom));
    const ImGuiIO& io = ImGui::GetIO();
    const bool isOver = ImGui::IsItemHovered();
    const bool popupIsOpen = !dialogIsOpen() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (isOver && io.MouseWheel != 0) camera_.zoomBy(io.MouseWheel, vec(io.MousePos));
    if (isOver || gesture_ != Gesture::None) pointer_ = camera_.toCanvas(vec(io.MousePos));
    hovered_ = isOver ? open_.layout().hitAt(pointer_, std::max(9.0f, 6 / camera_.zoom)) : Hit();
    const bool isDetail = hovered_.kind == Kind::Field || hovered_.kind == Kind::PreviewToggle;
    if (isDetail && camera_.zoom < kDetailZoom) hovered_ = {Kind::Node, hovered_.node};

    if (gesture_ != Gesture::None) {
        ImGui::IsMouseDown(button_) ? drag() : release();
    } else if (ImGui::IsItemActivated()) {
        press(ImGui::IsMouseClicked(0) ? 0 : ImGui::IsMouseClicked(1) ? 1 : 2);
    } else if (!popupIsOpen && !dialogIsOpen()) {
        takeKeys();
    }

    previews_.update(app_, open_, camera_, ImGui::IsAnyMouseDown() || popupIsOpen);
    faults_ = open_.faults(app_.prepared.scene());
    previews_.addFaults(faults_);
    Painter painter{open_, camera_, previews_, faults_,
                    gesture_ == Gesture::Tune ? pressed_ : hovered_};
    if (gesture_ == Gesture::Cut) painter.doomed = open_.layout().linksAcross(stroke_);
    if (gesture_ == Gesture::Link && lifted_) painter.doomed = {*lifted_};
    painter.paint();
    drawGesture(painter);
    noteControl("Previews drawn", min, min, std::to_string(previews_.drawCount()));

    search_.draw(open_, app_.editor.messages);
    fields_.draw(open_, camera_);
    drawMenu();
    if (gesture_ == Gesture::None && hovered_.node) explainHovered();
}

int GraphCanvas::nodeBeingTuned() const {
    const Hit& hit = gesture_ == Gesture::None ? hovered_ : pressed_;
    return hit.kind == Kind::Field ? hit.node : 0;
}

void GraphCanvas::followVisits() {
    if (std::exchange(reloads_, open_.reloads()) != open_.reloads()) {
        gesture_ = Gesture::None;
        pressed_ = {};
    }
    if (std::exchange(visits_, open_.visits()) == open_.visits()) return;
    const size_t depth = open_.trail().size();
    if (depth < outerCameras_.size()) {
        camera_.zoom = outerCameras_[depth].zoom;
        camera_.centre = outerCameras_[depth].centre;
        outerCameras_.resize(depth);
        if (camera_.visible().touches(open_.layout().boundsOf({}))) return;
    }
    outerCameras_.resize(depth, camera_);
    camera_.fit(open_.layout().boundsOf({}));
    pointer_ = camera_.centre;
}

void GraphCanvas::takeKeys() {
    for (const NodeCommand& command : nodeCommands(app_, open_, glm::round(pointer_))) {
        if (command.enabled && pressed(command.key)) command.run();
    }
    if (pressed("F")) fit();
    if (pressed("A") || pressed("Shift+A")) search_.open(open_, app_.editor.messages, pointer_);
    if (!open_.selection.empty() && pressed("Escape")) open_.selection.clear();
    if (!open_.trail().empty() && pressed("Escape")) {
        app_.afterFrame.emplace_back(
            [this] { open_.visit({open_.trail().begin(), open_.trail().end() - 1}); });
    }
}

void GraphCanvas::drawGesture(const Painter& painter) const {
    if (gesture_ == Gesture::Select && dragged_) {
        const Box box = camera_.toScreen(Box::between(pressedAt_, pointer_));
        fillRect(box.min, box.max, theme::withAlpha(theme::kAccent, 0.1f));
        strokeRect(box.min, box.max, theme::kAccent);
    } else if (gesture_ == Gesture::Cut) {
        for (const glm::vec2& point : stroke_) extendPath(camera_.toScreen(point));
        strokePath(theme::kError, px(2));
    } else if (gesture_ == Gesture::Link && dragged_) {
        const glm::vec2 loose = target_ && verdict_ ? targetAt_ : pointer_;
        painter.link(
            {.start = end_.isOutput ? endAt_ : loose, .end = end_.isOutput ? loose : endAt_},
            verdict_ ? colorOfType(end_.type) : theme::kError);
        if (verdict_) return;
        const glm::vec2 at = camera_.toScreen(pointer_) + px(16);
        painter.callout(at, verdict_.error().message, theme::kError);
        noteControl("Refusal", at, at, verdict_.error().message);
    }
}

void GraphCanvas::drawMenu() {
    if (ImGui::IsMouseReleased(1) && button_ == 1 && !dragged_ && ImGui::IsWindowHovered() &&
        pressed_.node) {
        ImGui::OpenPopup(kMenu);
    }
    if (!ImGui::BeginPopup(kMenu)) return;
    if (ImGui::IsWindowAppearing()) wakeAfter();
    for (const NodeCommand& command : nodeCommands(app_, open_, glm::round(pressedAt_))) {
        if (menuItem(command.label, command.key, false, command.enabled)) command.run();
    }
    if (pressedAnywhere("Escape")) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void GraphCanvas::explainHovered() const {
    if (hovered_.kind == Kind::Field) {
        const Field& field = open_.layout().find(hovered_.node)->fields[hovered_.index];
        ImGui::SetMouseCursor(field.kind == Field::Kind::Number ? ImGuiMouseCursor_ResizeEW
                                                                : ImGuiMouseCursor_Hand);
    }
    // A tooltip belongs to an item, and waits for as long as the item stays where it is.
    ImGui::SetCursorScreenPos(im(vec(ImGui::GetMousePos()) - 1.0f));
    ImGui::Dummy({3, 3});
    const auto fault = faults_.find(hovered_.node);
    const bool isUnseen = fault != faults_.end() && camera_.zoom < kDetailZoom;
    tooltip(isUnseen ? fault->second : helpFor(open_, hovered_));
}

}  // namespace zoetrope
