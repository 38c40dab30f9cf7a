#include "graph/uniforms.h"

#include <set>

#include "core/names.h"
#include "graph/identifiers.h"
#include "material/library.h"

namespace zoetrope {
namespace {

std::string defaultText(const Value& value) {
    const std::string text = formatValue(value);
    return value.kind == Value::Kind::Image ? '"' + text + '"' : text;
}

std::string declarationOf(const Parameter& parameter) {
    std::string text = fmt::format("#param {} {} {}", nameOf(parameter.type), parameter.name,
                                   defaultText(parameter.initial));
    const bool slides = parameter.type != ParameterType::Bool &&
                        parameter.type != ParameterType::Color && !isImage(parameter.type);
    if (slides && parameter.min < parameter.max) {
        text += fmt::format(" range {} {}", parameter.min, parameter.max);
    }
    if (isIdentifier(parameter.companion)) {
        text += fmt::format(" with {} {}", parameter.companion,
                            defaultText(parameter.initialWithCompanion));
    }
    return parameter.help.empty() ? text
                                  : fmt::format("{} \"{}\"", text, onOneLine(parameter.help));
}

Result<void> check(const Parameter& parameter) {
    TRY(checkParameterName(parameter.name));
    const Parameter* builtin = findParameter(libraryParameters(), parameter.name);
    if (builtin && builtin->type != parameter.type) {
        return fail("the name '{}' is taken by Zoetrope; choose another", parameter.name);
    }
    for (const Value* value : {&parameter.initial, &parameter.initialWithCompanion}) {
        if (value->image.string().find_first_of("\"\r\n") != std::string::npos) {
            return fail("an image's path cannot hold a double quote or a line break");
        }
    }
    return {};
}

}  // namespace

// Speeds are named over the whole network, so that a preview and the material agree.
Uniforms::Uniforms(const Network& network) : network_(network) {
    std::set<std::string> taken;
    for (const Unit& unit : network.units) taken.insert(unit.node->parameter.name);
    for (int index = 0; const Unit& unit : network.units) {
        for (int input = 0; input < int(unit.wires.size()); ++input) {
            if (!unit.type->inputs[input].isSpeed || unit.wires[input]) continue;
            std::string name = toSnakeCase(unit.title());
            name = (name.empty() ? "node" : name) + "_speed";
            if (taken.contains(name)) name += fmt::format("_{}", unit.node->id);
            while (!taken.insert(name).second) name += fmt::format("_{}", index);
            speedNames_[{index, input}] = name;
        }
        ++index;
    }
}

Result<Expression> Uniforms::parameter(int unit) {
    const Parameter& parameter = network_.units[unit].node->parameter;
    TRY(check(parameter));
    Declared& first = declared_.emplace(parameter.name, Declared{parameter, unit}).first->second;
    if (first.parameter.type != parameter.type) {
        return fail("{} has this name too, and is of another type",
                    network_.units[first.unit].describe());
    }
    if (unit < first.unit) first = {parameter, unit};
    const std::string uniform = "u_" + parameter.name;
    return Expression{parameter.type == ParameterType::Int ? "float(" + uniform + ")" : uniform,
                      network_.typeOf({unit, 0})};
}

Expression Uniforms::speed(int unit, int input) {
    const Unit& owner = network_.units[unit];
    const std::string& name = speedNames_.at({unit, input});
    const glm::vec4 rate = owner.type->inputs[input].numbersOf(owner.values[input]);
    declared_[name] = {{.name = name,
                        .type = ParameterType::Speed,
                        .initial = Value::of(ParameterType::Speed, rate),
                        .min = -4,
                        .max = 4,
                        .help = "Cycles a second."},
                       unit};
    return {"u_" + name};
}

Expression Uniforms::liveValue(int unit, int input, PortType type) {
    const Unit& owner = network_.units[unit];
    // Ids outlast edits, so the code of what an edit did not touch stays as it was.
    std::string name = fmt::format("live_value_{}", input);
    for (int at = unit; at >= 0; at = network_.units[at].parent) {
        name += fmt::format("_{}", network_.units[at].node->id);
    }
    const ParameterType kind = fromName<ParameterType>(nameOf(type)).value();
    glm::vec4 numbers = owner.type->inputs[input].numbersOf(owner.values[input]);
    if (type == PortType::Bool) numbers.x = numbers.x > 0.5f ? 1 : 0;
    const Parameter live{.name = name, .type = kind, .initial = Value::of(kind, numbers)};
    if (declared_.emplace(name, Declared{live, unit}).second) ++liveCount_;
    return {"u_" + name, type};
}

Listing Uniforms::write() const {
    std::multimap<int, const Parameter*> ordered;
    for (const auto& [name, declared] : declared_)
        ordered.emplace(declared.unit, &declared.parameter);
    Listing listing;
    std::string group;
    for (const auto& [unit, parameter] : ordered) {
        const bool regroups = std::exchange(group, parameter->group) != parameter->group;
        if (listing.text.empty() || regroups) listing.add("");
        if (regroups) listing.add("#group " + onOneLine(group));
        listing.add(declarationOf(*parameter), unit);
    }
    return listing;
}

std::string onOneLine(std::string_view text) {
    std::string line(text);
    for (char& c : line) {
        if (c == '"') c = '\'';
        if (c == '\\' || static_cast<unsigned char>(c) < ' ') c = ' ';
    }
    return line;
}

}  // namespace zoetrope
