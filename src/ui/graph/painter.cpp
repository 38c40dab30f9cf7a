#include "ui/graph/painter.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "core/text.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

using Form = NodeShape::Form;

constexpr float kRounding = 5;
constexpr ImU32 kGridLine = IM_COL32(27, 29, 34, 255);
constexpr ImU32 kFrameFill = IM_COL32(27, 29, 36, 255);

ImDrawList& list() {
    return *ImGui::GetWindowDrawList();
}

void fill(const Box& boxPx, ImU32 color, float roundingPx = 0, ImDrawFlags corners = 0) {
    list().AddRectFilled(im(boxPx.min), im(boxPx.max), color, roundingPx, corners);
}

// Text is sharp only at the sizes that are baked, three to the octave. It stops shrinking
// `thirdsDown` of them below the usual size.
void pushZoomedFont(Font font, float zoom, float thirdsDown) {
    const float thirds = std::max(std::floor(3 * std::log2(zoom) + 0.35f), -thirdsDown);
    pushFont(font, std::round(px(theme::kTextPoints) * std::exp2(thirds / 3)));
}

std::string_view hintOf(const Input& input) {
    if (input.perUv) return "the sheet";
    if (input.implied == "f.uv") return "this point";
    return input.implied.empty() ? "" : "automatic";
}

// Three significant digits, or as many as there are before the point.
std::string shortNumber(float number) {
    return std::abs(number) >= 1000 ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number);
}

}  // namespace

unsigned colorOfCategory(std::string_view category) {
    constexpr std::pair<std::string_view, ImU32> kColors[] = {
        {"Arithmetic Trigonometry", IM_COL32(50, 76, 112, 255)},
        {"Vectors UV", IM_COL32(78, 66, 126, 255)},
        {"Colour Blending", IM_COL32(112, 92, 42, 255)},
        {"Sheet", IM_COL32(130, 74, 44, 255)},
        {"Effects", IM_COL32(122, 56, 96, 255)},
        {"Noise Shapes", IM_COL32(36, 98, 104, 255)},
        {"Parameters", IM_COL32(46, 104, 70, 255)},
        {"Geometry Lighting Crowd Time", IM_COL32(116, 58, 62, 255)}};
    for (const auto& [names, color] : kColors) {
        if (isAmong(category, names)) return color;
    }
    return IM_COL32(68, 73, 88, 255);
}

unsigned colorOfType(PortType type) {
    switch (type) {
        case PortType::Vec2: return IM_COL32(126, 214, 146, 255);
        case PortType::Vec3: return IM_COL32(240, 210, 110, 255);
        case PortType::Vec4: return IM_COL32(226, 150, 226, 255);
        case PortType::Matrix: return IM_COL32(130, 150, 255, 255);
        case PortType::Map:
        case PortType::Texture: return IM_COL32(255, 150, 100, 255);
        case PortType::Any: return theme::kFaint;
        default: return IM_COL32(140, 200, 226, 255);
    }
}

void Painter::paint() const {
    const Box visible = camera.visible().grown(16);
    const GraphLayout& layout = open.layout();
    grid();
    pushZoomedFont(Font::Text, camera.zoom, 2);
    for (const NodeShape& shape : layout.nodes) {
        if (shape.form == Form::Frame && visible.touches(shape.box)) frame(shape);
    }
    for (int index = -1; const LinkShape& shape : layout.links) {
        const bool isHot = hovered == Hit{Hit::Kind::Link, 0, ++index};
        if (!visible.touches(shape.bounds())) continue;
        const bool isLit = isHot || open.selection.contains(shape.from.node) ||
                           open.selection.contains(shape.to.node);
        link(shape,
             std::ranges::count(doomed, shape.to)
                 ? theme::withAlpha(theme::kError, 0.5f)
                 : theme::withAlpha(colorOfType(shape.type), isLit ? 1 : 0.65f),
             isHot ? 3 : 2);
    }
    for (const NodeShape& shape : layout.nodes) {
        if (shape.form != Form::Frame && visible.touches(shape.box)) card(shape);
    }
    popFont();
    for (const auto& [id, message] : faults) {
        const NodeShape* shape = layout.find(id);
        if (!shape || !visible.touches(shape->box) || camera.zoom < kDetailZoom) continue;
        callout(camera.toScreen({shape->box.min.x, shape->box.max.y + 6}), message, theme::kError);
    }
}

void Painter::grid() const {
    const Box& view = camera.viewPx;
    fill(view, theme::kWell);
    const float spacing = camera.zoom < 0.4f ? 256 : 64;
    const glm::vec2 first = camera.toScreen(glm::ceil(camera.visible().min / spacing) * spacing);
    const float stepPx = spacing * camera.scale();
    for (const int axis : {0, 1}) {
        for (int i = 0; i <= int(view.size()[axis] / stepPx); ++i) {
            Box line = view;
            line.min[axis] = std::round(first[axis] + stepPx * float(i));
            line.max[axis] = line.min[axis] + 1;
            fill(line, kGridLine);
        }
    }
}

void Painter::link(const LinkShape& shape, unsigned color, float thickness) const {
    const glm::vec2 runPx = glm::abs(shape.end - shape.start) * camera.scale();
    const bool isStraight = runPx.y < 1 && shape.start.x < shape.end.x;
    const int pieces = isStraight ? 1 : std::clamp(int(1.1f * std::sqrt(runPx.x + runPx.y)), 4, 32);
    for (int i = 0; i <= pieces; ++i) {
        extendPath(camera.toScreen(shape.pointAt(float(i) / float(pieces))));
    }
    // Whole widths are drawn with half the triangles.
    strokePath(color, std::max(std::round(thickness * camera.scale()), 1.0f));
}

void Painter::callout(glm::vec2 atPx, std::string_view text, unsigned color) const {
    const std::string sentence = capitalised(std::string(text));
    needLetters(sentence);
    const glm::vec2 padding(px(8), px(5));
    const glm::vec2 size = vec(ImGui::CalcTextSize(sentence.c_str(), nullptr, false, px(260)));
    const glm::vec2 min = glm::round(glm::min(atPx, camera.viewPx.max - size - 3.0f * padding));
    fill({min, min + size + 2.0f * padding}, theme::kLine, px(4));
    strokeRect(min, min + size + 2.0f * padding, theme::withAlpha(color, 0.6f), 1, px(4));
    list().AddText(nullptr, 0, im(min + padding), color, sentence.c_str(), nullptr, px(260));
}

// `align` is 0 for the left and 1 for the right.
void Painter::text(const Box& box, std::string_view text, unsigned color, float align) const {
    const Box boxPx = camera.toScreen(box);
    const std::string shown = ellipsized(text, boxPx.size().x);
    drawText(boxPx.min + (boxPx.size() - textSize(shown)) * glm::vec2(align, 0.5f), color, shown);
}

void Painter::frame(const NodeShape& shape) const {
    const Box boxPx = camera.toScreen(shape.box);
    const bool isSelected = open.selection.contains(shape.id);
    fill(boxPx, kFrameFill);
    strokeRect(boxPx.min, boxPx.max, isSelected ? theme::kAccent : theme::kControl);
    const float cornerPx = 12 * camera.scale();
    list().AddTriangleFilled(
        im(boxPx.max), {boxPx.max.x - cornerPx, boxPx.max.y}, {boxPx.max.x, boxPx.max.y - cornerPx},
        hovered == Hit{Hit::Kind::Corner, shape.id} ? theme::kAccent : theme::kControl);
    // The first line is the heading.
    const std::string_view all = shape.title;
    const std::string_view heading = all.substr(0, all.find('\n'));
    const glm::vec2 at = shape.box.min + glm::vec2(16, 10);
    pushZoomedFont(Font::Bold, camera.zoom, 1);
    text({at, {shape.box.max.x - 8, at.y + 20}}, heading, theme::kText, 0);
    popFont();
    if (camera.zoom >= kDetailZoom && heading.size() < all.size()) {
        drawText(camera.toScreen(at + glm::vec2(0, 22)), theme::kFaint,
                 all.substr(heading.size() + 1));
    }
    noteControl(fmt::format("Node {}", shape.id), boxPx.min, boxPx.max, heading);
}

void Painter::card(const NodeShape& shape) const {
    const Box boxPx = camera.toScreen(shape.box);
    const bool detailed = camera.zoom >= kDetailZoom;
    const float roundingPx = detailed ? kRounding * camera.scale() : 0;
    const bool isSelected = open.selection.contains(shape.id);
    const auto fault = faults.find(shape.id);
    if (shape.form == Form::Card) {
        const ImU32 tint = colorOfCategory(open.unitOf(shape).type->category);
        const float headerEnd = detailed || shape.preview
                                    ? std::round(boxPx.min.y + kHeaderHeight * camera.scale())
                                    : boxPx.max.y;
        fill({boxPx.min, {boxPx.max.x, headerEnd}}, tint, roundingPx, ImDrawFlags_RoundCornersTop);
        fill({{boxPx.min.x, headerEnd}, boxPx.max}, theme::kRaised, roundingPx,
             ImDrawFlags_RoundCornersBottom);
        title(shape);
        if (detailed) rows(shape);
    } else if (!shape.title.empty()) {
        const glm::vec2 middle = shape.box.centre();
        text({middle - glm::vec2(80, 32), middle + glm::vec2(80, -12)}, shape.title, theme::kLabel,
             0.5f);
    }
    if (shape.preview) {
        const Box picturePx = camera.toScreen(*shape.preview);
        const auto [texture, version] = previews.pictureOf(shape.id);
        if (texture) drawImage(texture->name(), picturePx.min, picturePx.max, {.version = version});
        if (!texture) fill(picturePx, theme::kPanel);
        noteControl(fmt::format("Node {} preview", shape.id), picturePx.min, picturePx.max,
                    texture ? "drawn" : "");
    }
    if (isSelected || fault != faults.end()) {
        strokeRect(boxPx.min - 1.0f, boxPx.max + 1.0f,
                   fault != faults.end() ? theme::kError : theme::kAccent, px(isSelected ? 2 : 1),
                   shape.form == Form::Dot ? boxPx.size().x : roundingPx);
    }
    if (detailed || shape.form == Form::Dot) pins(shape);
    noteControl(fmt::format("Node {}", shape.id), boxPx.min,
                {boxPx.max.x, boxPx.min.y + kHeaderHeight * camera.scale()},
                shape.title + (fault == faults.end() ? "" : ": " + fault->second));
}

void Painter::title(const NodeShape& shape) const {
    const Box& box = shape.box;
    if (camera.zoom < 0.22f) return;
    const bool showsToggle =
        shape.canPreview && hovered.node == shape.id && camera.zoom >= kDetailZoom;
    const bool isSubgraph = open.unitOf(shape).type->role == NodeType::Role::Subgraph;
    const float bottom =
        camera.zoom < kDetailZoom && !shape.preview ? box.max.y : box.min.y + kHeaderHeight;
    pushZoomedFont(Font::Bold, camera.zoom, camera.zoom < 0.45f ? 2 : 1);
    text({box.min + glm::vec2(10, 0), {box.max.x - (showsToggle ? kHeaderHeight : 4), bottom}},
         isSubgraph ? fmt::format("{} {}", icon::kGraph, shape.title) : shape.title, theme::kText,
         0);
    if (showsToggle) {
        text(shape.previewToggle(), shape.preview ? icon::kVisible : icon::kHidden,
             hovered.kind == Hit::Kind::PreviewToggle ? theme::kText : theme::kLabel, 0.5f);
    }
    popFont();
}

void Painter::rows(const NodeShape& shape) const {
    const Unit& unit = open.unitOf(shape);
    const float left = shape.box.min.x + 10;
    const float right = shape.box.max.x - 10;
    for (const PinShape& pin : shape.outputs) {
        const float start = shape.preview ? shape.preview->max.x + 2 : left;
        text({{start, pin.at.y - 10}, {right, pin.at.y + 10}}, pin.label, theme::kLabel, 1);
    }
    for (int index = 0; index < int(shape.inputs.size()); ++index) {
        const PinShape& pin = shape.inputs[index];
        const auto first = std::ranges::find(shape.fields, index, &Field::input);
        const bool hasField = first != shape.fields.end();
        const Box row{{left, pin.at.y - 10},
                      {hasField ? first->box.min.x - 2 : right, pin.at.y + 10}};
        const Input& input = unit.type->inputs[index];
        text(row, hasField && input.isSpeed ? "Speed" : pin.label,
             pin.linked ? theme::kText : theme::kLabel, 0);
        if (!hasField && !pin.linked) text(row, hintOf(input), theme::kFaint, 1);
    }
    for (int index = 0; index < int(shape.fields.size()); ++index) field(shape, index);
}

void Painter::field(const NodeShape& shape, int index) const {
    const Field& it = shape.fields[index];
    const Box boxPx = camera.toScreen(it.box);
    const glm::vec4 numbers = it.value.numbers;
    const bool isHot = hovered == Hit{Hit::Kind::Field, shape.id, index};
    fill(boxPx, isHot ? theme::kHovered : theme::kWell);
    std::string shown;
    if (it.kind == Field::Kind::Color) {
        const Rgba color = toRgba(numbers);
        const Box swatch = boxPx.grown(-1);
        fill(swatch, IM_COL32(color.r, color.g, color.b, 255));
        // The dark part of the bar along the bottom is the alpha that it lacks.
        fill({{glm::mix(swatch.min.x, swatch.max.x, color.a / 255.0f), swatch.max.y - px(3)},
              swatch.max},
             theme::kHovered);
    } else if (it.kind == Field::Kind::Toggle) {
        if (numbers.x > 0.5f) text(it.box.grown(4), icon::kCheck, theme::kAccent, 0.5f);
    } else if (it.kind == Field::Kind::Image) {
        shown =
            it.value.kind == Value::Kind::Image ? it.value.image.filename().string() : "Choose…";
    } else {
        const Unit& unit = open.unitOf(shape);
        const Parameter& parameter = unit.node->parameter;
        const auto range = it.input < 0 ? std::pair(parameter.min, parameter.max)
                                        : unit.type->inputs[it.input].range;
        if (range && range->first < range->second && it.value.kind == Value::Kind::Number) {
            const float share = (numbers.x - range->first) / (range->second - range->first);
            const float end = glm::mix(boxPx.min.x, boxPx.max.x, std::clamp(share, 0.0f, 1.0f));
            fill({boxPx.min, {std::round(end), boxPx.max.y}}, theme::kSelected);
        }
        const bool isSpeed = it.input < 0 ? parameter.type == ParameterType::Speed
                                          : unit.type->inputs[it.input].isSpeed;
        shown = shortNumber(numbers[it.part]) + (isSpeed ? " /s" : "");
    }
    text(it.box, shown, theme::kText, 0.5f);
    noteControl(fmt::format("Node {} field {}", shape.id, index), boxPx.min, boxPx.max, shown);
}

void Painter::pins(const NodeShape& shape) const {
    for (const auto& [kind, side] : {std::pair(Hit::Kind::Input, &shape.inputs),
                                     std::pair(Hit::Kind::Output, &shape.outputs)}) {
        for (int index = 0; const PinShape& pin : *side) {
            const bool isHot = hovered == Hit{kind, shape.id, index++};
            const float radiusPx = std::max((isHot ? 6 : 4.5f) * camera.scale(), px(2));
            const glm::vec2 at = camera.toScreen(pin.at);
            const ImU32 color = colorOfType(pin.type);
            list().AddCircleFilled(im(at), radiusPx,
                                   pin.linked || isHot ? color : theme::withAlpha(color, 0.5f), 8);
            noteControl(fmt::format("Node {} {} {}", shape.id,
                                    kind == Hit::Kind::Input ? "in" : "out", pin.label),
                        at - radiusPx, at + radiusPx, pin.linked ? "linked" : "");
        }
    }
}

}  // namespace zoetrope
