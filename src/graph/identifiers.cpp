#include "graph/identifiers.h"

#include <algorithm>
#include <unordered_set>

#include "core/ascii.h"
#include "core/embedded.h"
#include "core/text.h"
#include "material/library.h"

namespace zoetrope {
namespace {

constexpr size_t kLongestName = 48;

// In lower case, from the first letter on.
std::vector<std::string> lowerCaseWords(std::string_view text) {
    std::vector<std::string> words;
    bool inWord = false;
    char last = ' ';
    for (const char c : text.substr(0, kLongestName)) {
        const bool kept = isUpper(c) || isLower(c) || (isDigit(c) && !words.empty());
        if (kept && (!inWord || (isUpper(c) && isLower(last)))) words.emplace_back();
        if (kept) words.back() += toLower(c);
        inWord = kept;
        last = c;
    }
    return words;
}

bool isTaken(const std::string& name) {
    static const auto kPipelineNames = [] {
        std::unordered_set<std::string> names{"f", "s", "uv", "surface", "vertexOffset"};
        for (const char* folder : {"shaders/pipeline/", "shaders/targets/glsl.glsl"}) {
            for (const EmbeddedFile& file : embeddedFilesUnder(folder)) {
                for (const Declaration& declaration : builtinModule(file.name).declarations) {
                    names.insert(declaration.names.begin(), declaration.names.end());
                }
            }
        }
        return names;
    }();
    return isReservedWord(name) || kPipelineNames.contains(name) || libraryModuleFor(name);
}

}  // namespace

std::string toTitle(std::string_view identifier) {
    std::vector<std::string> words = lowerCaseWords(identifier);
    for (std::string& word : words) {
        if (word == "color") word = "colour";
        if (isAmong(word, "uv rgb hsv xy xyz")) std::ranges::transform(word, word.begin(), toUpper);
    }
    return words.empty() ? std::string(identifier) : capitalised(join(words, " "));
}

std::string toCamelCase(std::string_view text) {
    return camelCase(toSnakeCase(text));
}

std::string toSnakeCase(std::string_view text) {
    return join(lowerCaseWords(text), "_");
}

bool isReservedWord(std::string_view word) {
    static const auto kWords = [] {
        const auto words = wordsOf(embeddedFile("shaders/graph/reserved.txt").value());
        return std::unordered_set<std::string_view>(words.begin(), words.end());
    }();
    return kWords.contains(word);
}

std::string Identifiers::claim(const std::string& wanted) {
    const std::string stem = isTaken(wanted) ? wanted + "Value" : wanted;
    std::string name = stem;
    while (!lastNumber_.emplace(name, 1).second || isTaken(name)) {
        name = stem + std::to_string(++lastNumber_[stem]);
    }
    return name;
}

}  // namespace zoetrope
