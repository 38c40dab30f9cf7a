#include "material/parameter.h"

#include <algorithm>
#include <cmath>

#include "core/names.h"
#include "core/text.h"
#include "material/glsl_text.h"

namespace zoetrope {
namespace {

constexpr double kMaxValue = 1e9;

// Removes one word, or one quoted phrase, from the front of `text`.
std::string_view takeWord(std::string_view& text) {
    text = trim(text);
    const bool quoted = text.starts_with('"');
    text.remove_prefix(quoted ? 1 : 0);
    const std::string_view word = text.substr(0, text.find_first_of(quoted ? "\"" : " \t"));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

std::string_view exampleOf(ParameterType type) {
    switch (type) {
        case ParameterType::Bool: return "true or false";
        case ParameterType::Int: return "a whole number";
        case ParameterType::Vec2: return "two numbers, such as 1,0.5";
        case ParameterType::Vec3: return "three numbers, such as 1,0.5,0";
        case ParameterType::Vec4: return "four numbers, such as 1,0.5,0,1";
        case ParameterType::Color: return "a colour, such as #ff8000 or 1,0.5,0";
        default: return isImage(type) ? "an image's path or a colour" : "a number";
    }
}

}  // namespace

int componentsOf(ParameterType type) {
    switch (type) {
        case ParameterType::Vec2: return 2;
        case ParameterType::Vec3: return 3;
        case ParameterType::Vec4:
        case ParameterType::Color: return 4;
        default: return isImage(type) ? 4 : 1;
    }
}

bool isImage(ParameterType type) {
    return type == ParameterType::Map || type == ParameterType::Texture;
}

std::string_view glslTypeOf(ParameterType type) {
    if (isImage(type)) return "sampler2D";
    if (type == ParameterType::Color) return "vec4";
    return type == ParameterType::Speed ? "float" : nameOf(type);
}

Value Value::of(ParameterType type, glm::vec4 numbers) {
    if (type == ParameterType::Color || isImage(type)) return {Kind::Color, numbers};
    for (int i = componentsOf(type); i < 4; ++i) numbers[i] = 0;
    return {Kind(componentsOf(type) - 1), numbers};
}

bool Parameter::accepts(const Value& value) const {
    if (value.kind == Value::Kind::Image) return isImage(type);
    return value.kind == Value::of(type, {}).kind;
}

const Value& Parameter::defaultGiven(const Values& values) const {
    return values.contains(companion) ? initialWithCompanion : initial;
}

const Value& Parameter::valueIn(const Values& values) const {
    const auto found = values.find(name);
    return found != values.end() && accepts(found->second) ? found->second : defaultGiven(values);
}

const Parameter* findParameter(const std::vector<Parameter>& parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

std::vector<std::string> strayValues(const std::vector<Parameter>& parameters,
                                     const Values& values) {
    std::vector<std::string> stray;
    for (const auto& [name, value] : values) {
        const Parameter* parameter = findParameter(parameters, name);
        if (!parameter || !parameter->accepts(value)) stray.push_back(name);
    }
    return stray;
}

Result<Value> parseValue(ParameterType type, std::string_view text, const Path& folder) {
    const auto misread = [&] { return fail("'{}' is not {}", text, exampleOf(type)); };
    const bool isColor = type == ParameterType::Color;
    if (const auto color = parseColor(text); color && (componentsOf(type) >= 3)) {
        return Value::of(type, toFloats(*color));
    }
    if (isImage(type)) {
        if (text.empty()) return misread();
        return Value::ofImage(absolutePath(text, folder));
    }
    if (type == ParameterType::Bool) {
        const std::string word = lowerCase(text);
        if (word != "true" && word != "false" && word != "1" && word != "0") return misread();
        return Value::of(type, glm::vec4(word == "true" || word == "1" ? 1 : 0));
    }

    auto numbers = parseNumbers(text).value_or(std::vector<double>());
    if (numbers.size() == 1) numbers.resize(isColor ? 3 : componentsOf(type), double(numbers[0]));
    if (numbers.size() == 3 && isColor) numbers.push_back(1);
    if (int(numbers.size()) != componentsOf(type)) return misread();
    if (type == ParameterType::Int && numbers[0] != std::floor(numbers[0])) return misread();
    glm::vec4 vector(0);
    for (int i = 0; const double number : numbers) {
        if (std::abs(number) > kMaxValue) return fail("'{}' is out of range", text);
        vector[i++] = float(number);
    }
    return Value::of(type, vector);
}

std::string formatValue(const Value& value) {
    if (value.kind == Value::Kind::Image) return value.image.string();
    const Rgba bytes = toRgba(value.numbers);
    if (value.kind == Value::Kind::Color && toFloats(bytes) == value.numbers) {
        return formatColor(bytes);
    }
    std::string text = fmt::format("{}", value.numbers[0]);
    for (int i = 1; i <= std::min(int(value.kind), 3); ++i) {
        text += fmt::format(",{}", value.numbers[i]);
    }
    return text;
}

Result<void> checkParameterName(std::string_view name) {
    if (isIdentifier(name) && !name.starts_with('_')) return {};
    return fail("'{}' is not a name; use letters, digits and single underscores", name);
}

Result<Parameter> parseParameter(std::string_view declaration, const Path& folder) {
    Parameter parameter;
    const std::string_view typeName = takeWord(declaration);
    const auto type = fromName<ParameterType>(typeName);
    if (!type) return fail("'{}' is not a type; use {}", typeName, choicesOf<ParameterType>());
    parameter.type = *type;
    parameter.name = takeWord(declaration);
    TRY(checkParameterName(parameter.name));
    parameter.uniform = "u_" + parameter.name;
    TRY_ASSIGN(parameter.initial, parseValue(*type, takeWord(declaration), folder));
    for (int i = 0; i < componentsOf(*type) && *type != ParameterType::Color; ++i) {
        parameter.min = std::min(parameter.min, 2 * parameter.initial.numbers[i]);
        parameter.max = std::max(parameter.max, 2 * parameter.initial.numbers[i]);
    }

    while (!(declaration = trim(declaration)).empty() && !declaration.starts_with("//")) {
        const bool quoted = declaration.starts_with('"');
        const std::string_view word = takeWord(declaration);
        if (quoted) {
            parameter.help = word;
        } else if (word == "range") {
            TRY_ASSIGN(const Value min, parseValue(ParameterType::Float, takeWord(declaration)));
            TRY_ASSIGN(const Value max, parseValue(ParameterType::Float, takeWord(declaration)));
            parameter.min = min.numbers.x;
            parameter.max = max.numbers.x;
            parameter.hasRange = true;
            if (parameter.min >= parameter.max) return fail("the range must run from low to high");
        } else if (word == "with") {
            parameter.companion = takeWord(declaration);
            TRY_ASSIGN(parameter.initialWithCompanion,
                       parseValue(*type, takeWord(declaration), folder));
        } else {
            return fail("unexpected '{}'; after the default come range, with and \"help\"", word);
        }
    }
    return parameter;
}

}  // namespace zoetrope
