#include "ui/material/parameter_rows.h"

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "editor/edits/material_edits.h"
#include "formats/load.h"
#include "material/library.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

// A later group starts folded if it is the library's, or has more rows than this.
constexpr int kShortGroup = 6;

std::string labelOf(const Parameter& parameter) {
    const std::string group = lowerCase(parameter.group);
    std::vector<std::string> words;
    for (const std::string_view word : split(parameter.name, '_')) {
        if (std::ranges::count(split(group, ' '), word) == 0)
            words.emplace_back(word == "color" ? "colour" : word);
    }
    return titleOf(words.empty() ? parameter.name : join(words, "_"));
}

int decimalsOf(const Parameter& parameter) {
    if (parameter.type == ParameterType::Int) return 0;
    return std::clamp(int(std::ceil(2 - std::log10(parameter.max - parameter.min))), 0, 6);
}

// Changes `value` as the user does, and says whether they did.
bool numberRow(const Parameter& parameter, const std::string& label, glm::vec4 initial,
               glm::vec4& value) {
    const std::string& help = parameter.help;
    if (parameter.type == ParameterType::Color) return colorRow(label, value, help, initial);
    if (parameter.type == ParameterType::Bool) {
        bool on = value.x != 0;
        const bool changed = checkbox(label, on, help, initial.x != 0);
        value.x = on ? 1 : 0;
        return changed;
    }
    if (const int count = componentsOf(parameter.type); count > 1) {
        return numbers(label, std::span(&value.x, count),
                       {.initial = initial,
                        .help = help,
                        .decimals = decimalsOf(parameter),
                        .step = (parameter.max - parameter.min) / 400});
    }
    // Sizes in pixels: small art needs the first few of their hundreds.
    const bool isWide = parameter.min == 0 && parameter.max >= 500;
    const bool changed = slider(label, value.x,
                                {.min = parameter.min,
                                 .max = parameter.max,
                                 .initial = initial.x,
                                 .unit = parameter.type == ParameterType::Speed ? "/s" : "",
                                 .help = help,
                                 .decimals = decimalsOf(parameter),
                                 .curve = isWide ? 3.0 : 1.0,
                                 .least = -kMaxCoordinate,
                                 .most = kMaxCoordinate});
    if (parameter.type == ParameterType::Int) value.x = std::round(value.x);
    return changed;
}

}  // namespace

std::string titleOf(std::string_view name) {
    std::string title(name);
    std::ranges::replace(title, '_', ' ');
    return capitalised(std::move(title));
}

bool heightRow(float& heightPx, int ownPx) {
    float shownPx = heightPx > 0 ? heightPx : float(ownPx);
    if (!slider("Height", shownPx,
                {.min = 1,
                 .max = std::max(512.0, 2.0 * ownPx),
                 .initial = ownPx,
                 .unit = "px",
                 .help = "Each sprite's height. It starts at the frame's own.",
                 .decimals = 0,
                 .curve = 3,
                 .least = 0.1,
                 .most = kMaxCanvasSidePx}))
        return false;
    heightPx = shownPx == float(ownPx) ? 0 : shownPx;
    return true;
}

const Values& ParameterRows::values() const {
    const SceneLayer& layer = *app_.editor.layer();
    return owner_ == Owner::Crowd ? layer.settings.shape.crowd : layer.instance.values;
}

void ParameterRows::set(const Parameter& parameter, std::optional<Value> value) const {
    const auto change = [&](Values& values) {
        setValue(values, parameter, value.value_or(parameter.defaultGiven(values)));
    };
    const std::string label = titleOf(parameter.name);
    if (owner_ == Owner::Crowd) {
        app_.editor.editLayer(label, [&](Layer& layer) { change(layer.shape.crowd); });
    } else {
        app_.editor.editInstance(label, [&](Instance& instance) { change(instance.values); });
    }
}

void ParameterRows::row(const Parameter& parameter) const {
    const std::string label = labelOf(parameter);
    ImGui::PushID(parameter.name.c_str());
    glm::vec4 value = parameter.valueIn(values()).numbers;
    if (isImage(parameter.type)) {
        imageRow(parameter, label);
    } else if (numberRow(parameter, label, parameter.defaultGiven(values()).numbers, value)) {
        set(parameter, Value::of(parameter.type, value));
    }
    ImGui::PopID();
}

void ParameterRows::row(std::string_view name) const {
    if (const Parameter* parameter = findParameter(app_.editor.layer()->material->parameters, name))
        row(*parameter);
}

void ParameterRows::imageRow(const Parameter& parameter, const std::string& label) const {
    const SceneLayer& layer = *app_.editor.layer();
    const Value& value = parameter.valueIn(values());
    const bool differs = value != parameter.defaultGiven(values());
    const bool isFile = value.kind == Value::Kind::Image;
    const bool missing = isFile && layer.sheet && !layer.images.contains(parameter.name);
    const std::string name = isFile    ? value.image.filename().string()
                             : differs ? formatValue(value)
                                       : "Choose…";

    const float widthPx = beginRow(label, parameter.help, differs);
    const std::string shown = fmt::format("{} {}", missing ? icon::kWarning : icon::kImage, name);
    ImGui::PushStyleColor(ImGuiCol_Text, missing   ? theme::kWarning
                                         : differs ? theme::kText
                                                   : theme::kFaint);
    const bool clicked = button(ellipsized(shown, widthPx - px(16)), {}, Emphasis::Plain, widthPx);
    ImGui::PopStyleColor();
    noteControl(label, isFile ? name : "");
    tooltip(isFile ? value.image.string() : parameter.help);
    if (clicked) {
        const auto extensions = sheetExtensions();
        app_.browser.ask(
            {.title = "Choose the " + lowerCase(titleOf(parameter.name)),
             .extensions = {extensions.begin(), extensions.end()},
             .start = (isFile ? value.image : layer.settings.sheet.files.front()).parent_path(),
             .chosen = [*this, parameter](const std::vector<Path>& files) {
                 set(parameter, Value::ofImage(files.front()));
             }});
    }
    if (endRow()) set(parameter, {});
}

void ParameterRows::groups(const std::vector<Parameter>& parameters) const {
    std::vector<std::string> titles{""};
    for (const Parameter& parameter : parameters) {
        if (std::ranges::count(titles, parameter.group) == 0) titles.push_back(parameter.group);
    }
    for (const std::string& title : titles) {
        const bool isShort =
            std::ranges::count(parameters, title, &Parameter::group) <= kShortGroup;
        const bool isLibrarys =
            std::ranges::count(libraryParameters(), title, &Parameter::group) > 0;
        if (!title.empty() && !fold(title, (isShort && !isLibrarys) || title == titles[1]))
            continue;
        for (const Parameter& parameter : parameters) {
            if (parameter.group == title) row(parameter);
        }
    }
}

}  // namespace zoetrope
