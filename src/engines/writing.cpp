#include "engines/writing.h"

#include "core/ascii.h"
#include "core/embedded.h"
#include "core/json.h"
#include "core/text.h"

namespace zoetrope::engines {
namespace {

std::string indented(std::string_view text, std::string_view indent) {
    std::string lines;
    while (text.ends_with('\n')) text.remove_suffix(1);
    if (text.empty()) return lines;
    for (const std::string_view line : split(text, '\n'))
        lines.append(line.empty() ? "" : indent).append(line) += '\n';
    return lines;
}

std::string fillLine(std::string_view line, const Blanks& blanks) {
    const std::string_view content = trim(line);
    if (content.starts_with("{{") && content.find("}}") + 2 == content.size()) {
        return indented(blanks.at(std::string(content.substr(2, content.size() - 4))),
                        line.substr(0, line.find('{')));
    }
    std::string filled;
    for (size_t end = 0; (end = line.find("}}")) != std::string_view::npos;
         line.remove_prefix(end + 2)) {
        const size_t start = line.rfind("{{", end);
        filled.append(line.substr(0, start))
            .append(blanks.at(std::string(line.substr(start + 2, end - start - 2))));
    }
    return filled.append(line) + '\n';
}

}  // namespace

std::string fillTemplate(std::string_view name, const Blanks& blanks) {
    std::string_view source = embeddedFile(fmt::format("shaders/targets/{}", name)).value();
    source.remove_suffix(1);
    std::string filled;
    for (const std::string_view line : split(source, '\n')) filled += fillLine(line, blanks);
    return filled;
}

std::string floatText(double value) {
    const std::string text = fmt::format("{}", value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string floatsText(glm::vec4 values, int count) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text.append(i > 0 ? ", " : "").append(floatText(widen(values[i])));
    return text;
}

std::string asComment(std::string_view text) {
    std::string line(text);
    for (char& c : line) {
        if (c == '\\' || static_cast<unsigned char>(c) < ' ') c = ' ';
    }
    return replaceAll(replaceAll(line, "*/", "* /"), "/*", "/ *");
}

std::string asWords(std::string_view text, char separator) {
    std::string words;
    bool parted = false;
    for (const char c : text) {
        const bool kept = isLetterOrDigit(c);
        if (kept && parted && !words.empty()) words += separator;
        if (kept) words += c;
        parted = !kept;
    }
    return words;
}

std::string asLabel(std::string_view name) {
    std::string spaced;
    for (const char c : name) {
        const bool startsWord = isUpper(c) && !spaced.empty() && spaced.back() >= 'a';
        spaced.append(startsWord ? " " : "") += c;
    }
    return capitalised(lowerCase(asWords(spaced, ' ')));
}

std::string asQuoted(std::string_view text) {
    return std::string(trim(Json(text).dump()));
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (size_t at = 0; (at = text.find(from)) != std::string_view::npos;
         text.remove_prefix(at + from.size()))
        replaced.append(text.substr(0, at)).append(to);
    return replaced.append(text);
}

}  // namespace zoetrope::engines
