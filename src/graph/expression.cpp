#include "graph/expression.h"

#include <algorithm>

#include "core/text.h"

namespace zoetrope {
namespace {

std::string floatLiteral(float number) {
    std::string text = fmt::format("{}", number);
    if (text.find('.') == std::string::npos)
        text.insert(std::min(text.find('e'), text.size()), ".0");
    return text;
}

Expression construct(PortType type, const std::vector<std::string>& parts) {
    return {fmt::format("{}({})", glslTypeOf(type), join(parts, ", ")), type};
}

}  // namespace

Expression literalOf(glm::vec4 numbers, PortType type) {
    if (type == PortType::Bool) return {numbers.x > 0.5f ? "true" : "false", type};
    if (type == PortType::Float) return {floatLiteral(numbers.x), type};
    std::vector<std::string> parts(type == PortType::Matrix ? 4 : sizeOf(type));
    for (int i = 0; std::string & part : parts) {
        glm::vec4 identityRow(0);
        identityRow[i] = 1;
        part = type == PortType::Matrix ? literalOf(identityRow, PortType::Vec4).text
                                        : floatLiteral(numbers[i]);
        ++i;
    }
    return construct(type, parts);
}

Expression convert(const Expression& from, PortType to, const Input& input) {
    if (from.type == to) return from;
    if (from.type == PortType::Bool) return convert({"(" + from.text + " ? 1.0 : 0.0)"}, to, input);
    if (to == PortType::Bool) {
        return {"(" + convert(from, PortType::Float, input).text + " > 0.5)", to};
    }
    if (sizeOf(to) < sizeOf(from.type)) {
        return {from.text + "." + std::string(input.isColor ? "rgb" : "xyz", sizeOf(to)), to};
    }
    const int repeats =
        from.type != PortType::Float ? 1 : std::min(sizeOf(to), input.isColor ? 3 : 4);
    std::vector<std::string> parts(repeats, from.text);
    for (int i = repeats * sizeOf(from.type); i < sizeOf(to); ++i) {
        // What lacks an alpha is solid.
        parts.push_back(floatLiteral(input.isColor && i == 3 ? 1 : input.initial[i]));
    }
    return construct(to, parts);
}

std::string substitute(std::string_view code, const Renames& renames) {
    std::string text;
    for (const Token& token : tokenize(code)) {
        const bool isName = token.kind == Token::Kind::Identifier && !text.ends_with('.');
        const auto found = isName ? renames.find(token.text) : renames.end();
        if (found == renames.end()) {
            text += token.text;
        } else if (text.ends_with('-') && found->second.starts_with('-')) {
            text += "(" + found->second + ")";
        } else {
            text += found->second;
        }
    }
    return text;
}

bool isTrivial(std::string_view code) {
    return code.find_first_of("( -") == std::string_view::npos;
}

}  // namespace zoetrope
