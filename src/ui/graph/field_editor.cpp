#include "ui/graph/field_editor.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "formats/load.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

constexpr const char* kPopup = "Node value";
constexpr float kLargest = 1e6;

const Field* fieldAt(const OpenGraph& open, const Hit& hit) {
    const NodeShape* shape = open.layout().find(hit.node);
    return shape && hit.index < int(shape->fields.size()) ? &shape->fields[hit.index] : nullptr;
}

Value withNumber(const Unit& unit, const Field& field, float number) {
    const bool isWhole = field.input < 0 && unit.node->parameter.type == ParameterType::Int;
    Value value = field.value;
    value.numbers[field.part] =
        std::clamp(isWhole ? std::round(number) : number, -kLargest, kLargest);
    return value;
}

}  // namespace

Value draggedValue(const Unit& unit, const Field& field, float start, float byPoints) {
    const Parameter& parameter = unit.node->parameter;
    const auto range = field.input < 0 ? std::pair(parameter.min, parameter.max)
                                       : unit.type->inputs[field.input].range;
    const bool slides = range && range->first < range->second;
    const double step =
        slides ? (range->second - range->first) / 200.0 : std::max(std::abs(start), 1.0f) / 100.0;
    // Rounded to the digit that a step changes, so that the code gets 0.35 and not 0.3499.
    const double digits = std::pow(10.0, std::ceil(-std::log10(step) - 0.001));
    auto number = float(std::round((start + byPoints * step) * digits) / digits + 0.0);
    if (slides) {
        number = std::clamp(number, std::min(range->first, start), std::max(range->second, start));
    }
    return withNumber(unit, field, number);
}

void FieldEditor::click(App& app, OpenGraph& open, const Hit& hit) {
    const NodeShape& shape = *open.layout().find(hit.node);
    const Field& field = shape.fields[hit.index];
    if (field.kind == Field::Kind::Toggle) {
        const float flipped = field.value.numbers.x > 0.5f ? 0 : 1;
        open.setValue(shape, field.input, withNumber(open.unitOf(shape), field, flipped));
    } else if (field.kind == Field::Kind::Image) {
        const auto extensions = sheetExtensions();
        app.browser.ask({.title = "Choose an image",
                         .extensions = {extensions.begin(), extensions.end()},
                         .start = field.value.image.parent_path(),
                         .chosen = [&open, hit](const std::vector<Path>& files) {
                             if (!fieldAt(open, hit)) return;
                             open.setValue(*open.layout().find(hit.node), -1,
                                           Value::ofImage(files[0]));
                         }});
    } else {
        hit_ = hit;
        text_ = fmt::format("{}", field.value.numbers[field.part]);
        opening_ = true;
    }
}

void FieldEditor::draw(OpenGraph& open, const Camera& camera) {
    const Field* field = fieldAt(open, hit_);
    if (!field) return;
    const NodeShape& shape = *open.layout().find(hit_.node);
    const bool isColor = field->kind == Field::Kind::Color;
    if (std::exchange(opening_, false)) {
        ImGui::OpenPopup(kPopup);
        if (!isColor) ImGui::SetNextWindowPos(im(camera.toScreen(field->box).min - px(4)));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(glm::vec2(px(isColor ? 8 : 2))));
    const bool shows = ImGui::BeginPopup(kPopup, ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shows) {
        hit_ = {};
        return;
    }
    if (ImGui::IsWindowAppearing()) wakeAfter();
    // In the picker's numbers, Escape only ends the typing.
    if (isColor ? pressed("Escape") : pressedAnywhere("Escape")) {
        ImGui::CloseCurrentPopup();
    } else if (isColor) {
        glm::vec4 color = field->value.numbers;
        if (colorPicker(color, px(220))) {
            open.setValue(shape, field->input,
                          Value::of(ParameterType::Color, toFloats(toRgba(color))));
        }
    } else {
        typeNumber(open, shape, *field);
    }
    ImGui::EndPopup();
}

void FieldEditor::typeNumber(OpenGraph& open, const NodeShape& shape, const Field& field) {
    if (ImGui::IsWindowAppearing()) focusNextField();
    ImGui::SetNextItemWidth(px(84));
    const bool typed = committedField("number", text_);
    noteControl(kPopup, text_);
    std::ranges::replace(text_, ',', '.');
    if (const auto number = parseNumber(text_); number && typed) {
        open.setValue(shape, field.input, withNumber(open.unitOf(shape), field, float(*number)));
    }
    if (typed || pressedAnywhere("Enter") || pressedAnywhere("Tab")) ImGui::CloseCurrentPopup();
}

}  // namespace zoetrope
