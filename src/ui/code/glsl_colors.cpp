#include "ui/code/glsl_colors.h"

#include <algorithm>

#include "core/ascii.h"
#include "core/text.h"

namespace zoetrope {
namespace {

constexpr std::string_view kKeywords =
    "if else for while do return break continue discard in out inout const struct true false";
constexpr std::string_view kTypes =
    "void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 mat2 mat3 mat4 sampler2D Fragment "
    "Surface";

bool inWord(char c) {
    return isLetterOrDigit(c) || c == '_';
}

InkRun nextRun(std::string_view line, size_t start, bool& inComment) {
    const std::string_view rest = line.substr(start);
    if (inComment || rest.starts_with("/*")) {
        const size_t close = line.find("*/", inComment ? start : start + 2);
        inComment = close == std::string_view::npos;
        return {inComment ? line.size() : close + 2, Ink::Comment};
    }
    if (rest.starts_with("//")) return {line.size(), Ink::Comment};
    if (rest[0] == '"')
        return {std::min(line.find('"', start + 1), line.size() - 1) + 1, Ink::Text};

    const bool isWord = inWord(rest[0]) || rest[0] == '#';
    const auto goesOn = [&](char c) {
        if (isWord) return inWord(c) || (c == '.' && isDigit(rest[0]));
        return !inWord(c) && c != '#' && c != '/' && c != '"';
    };
    const size_t end =
        std::find_if_not(line.begin() + start + 1, line.end(), goesOn) - line.begin();
    const std::string_view word = line.substr(start, end - start);
    if (!isWord) return {end, Ink::Plain};
    if (word[0] == '#')
        return {end, line.find_first_not_of(" \t") == start ? Ink::Directive : Ink::Number};
    if (isDigit(word[0])) return {end, Ink::Number};
    if (word.starts_with("u_")) return {end, Ink::Uniform};
    if (isAmong(word, kKeywords)) return {end, Ink::Keyword};
    if (isAmong(word, kTypes)) return {end, Ink::Type};
    return {end, line.substr(end).starts_with('(') ? Ink::Call : Ink::Plain};
}

}  // namespace

std::vector<InkRun> inkLine(std::string_view line, bool& inComment) {
    std::vector<InkRun> runs;
    for (size_t start = 0; start < line.size(); start = runs.back().end)
        runs.push_back(nextRun(line, start, inComment));
    return runs;
}

}  // namespace zoetrope
