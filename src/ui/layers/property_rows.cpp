#include "ui/layers/property_rows.h"

#include <algorithm>

#include "core/text.h"

namespace zoetrope {
namespace {

using Type = Property::Type;

glm::vec2 pairIn(const Json& json) {
    return {*json.items()[0].number(), *json.items()[1].number()};
}

std::optional<Json> ifChanged(bool changed, Json value) {
    return changed ? std::optional(std::move(value)) : std::nullopt;
}

std::optional<Json> choiceControl(const Property& row, const Json& value) {
    constexpr size_t kMostLettersSideBySide = 24;
    const Choices& names = row.storage.choices;
    Choices titles = row.control.titles;
    if (titles.empty()) std::ranges::transform(names, std::back_inserter(titles), capitalised);
    const auto indexOf = [&](const Json& name) {
        return int(std::ranges::find(names, name.text()) - names.begin());
    };
    int index = indexOf(value);
    const int initial = indexOf(row.storage.initial);
    const bool changed = join(titles, "").size() <= kMostLettersSideBySide
                             ? segmented(row.control.label, index, titles, row.help, initial)
                             : combo(row.control.label, index, titles, row.help, initial);
    return ifChanged(changed, names[index]);
}

std::optional<Json> controlFor(const Property& row, const Json& value) {
    const Property::Control& control = row.control;
    const Json& initial = row.storage.initial;
    switch (row.storage.type) {
        case Type::Flag: {
            bool flag = *value.boolean();
            const bool changed = checkbox(control.label, flag, row.help, initial.boolean());
            return ifChanged(changed, flag);
        }
        case Type::Whole:
        case Type::Number: {
            double number = *value.number();
            const bool changed = slider(control.label, number, sliderOf(row));
            return ifChanged(changed,
                             row.storage.type == Type::Whole ? std::round(number) : number);
        }
        case Type::Pair: {
            glm::vec2 pair = pairIn(value);
            const bool changed =
                numbers(control.label, pair,
                        {row.limits.min, row.limits.max, glm::vec4(pairIn(initial), 0, 0),
                         control.unit, row.help, control.decimals, control.step});
            return ifChanged(changed, Json::Array{pair.x, pair.y});
        }
        case Type::Axes: {
            int axes = *value.items()[0].boolean() + 2 * *value.items()[1].boolean();
            const bool changed =
                segmented(control.label, axes, {"None", "X", "Y", "Both"}, row.help, 0);
            return ifChanged(changed, Json::Array{axes % 2 == 1, axes >= 2});
        }
        case Type::Color: {
            const Rgba earlier = *parseColor(*value.text());
            Rgba color = earlier;
            const bool changed =
                colorRow(control.label, color, row.help, parseColor(initial.text().value_or("")));
            // Picking a hue for what was clear would otherwise seem to do nothing.
            if (earlier == Rgba{} && color.a == 0 && color != Rgba{}) color.a = 255;
            return ifChanged(changed, formatColor(color));
        }
        case Type::Choice: return choiceControl(row, value);
        default: throw std::logic_error(row.name + " needs a custom control");
    }
}

}  // namespace

Slider sliderOf(const Property& row) {
    const Property::Control& control = row.control;
    return {.min = control.track.min,
            .max = control.track.max,
            .initial = row.storage.initial.number(),
            .unit = control.unit,
            .help = row.help,
            .decimals = row.storage.type == Type::Whole ? 0 : control.decimals,
            .curve = control.curve,
            .least = row.limits.min,
            .most = row.limits.max};
}

std::optional<Json> propertyControl(Editor& editor, const Property& row) {
    const SceneLayer& layer = *editor.layer();
    return controlFor(row, row.get({&editor.document().canvas, &layer.settings, &layer.instance}));
}

void propertyRow(Editor& editor, const Property& row) {
    const auto value = propertyControl(editor, row);
    if (!value) return;
    editor.edit(row.control.label, [&](Document& document) {
        if (Layer* layer = document.findLayer(editor.layer()->settings.id)) {
            const Owners owners{&document.canvas, layer, document.findInstance(layer->instanceId)};
            editor.messages.check(row.set(owners, *value));
        }
    });
}

void propertyRows(Editor& editor, std::string_view section,
                  const std::function<void(const Property&)>& after) {
    for (const Property& row : properties()) {
        if (row.control.section != section || row.control.label.empty() || row.control.custom)
            continue;
        propertyRow(editor, row);
        if (after) after(row);
    }
}

}  // namespace zoetrope
