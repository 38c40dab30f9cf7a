#include "engines/dialects/dialects.h"

#include <algorithm>
#include <set>

#include "core/text.h"

namespace zoetrope::engines {
namespace {

void note(std::string sentence, Limits& limits) {
    if (std::ranges::count(limits, sentence) == 0) limits.push_back(std::move(sentence));
}

}  // namespace

void avoidWords(ParseTree& code, std::string_view reserved) {
    for (size_t at = 0; at < code.words.size(); ++at) {
        Word& word = code.words[at];
        if (word.kind == Token::Kind::Identifier && isAmong(word.text, reserved)) word.text += '_';
    }
}

void avoidGlobals(ParseTree& code, std::string_view reserved) {
    std::set<std::string> taken;
    for (const ParseTree::Function& function : code.functions) {
        std::string& name = code.words[function.name].text;
        if (!isAmong(name, reserved)) continue;
        taken.insert(name);
        name += '_';
    }
    for (const ParseTree::Call& call : code.calls) {
        if (call.isOwn && taken.contains(call.name)) code.words[call.whole.first].text += '_';
    }
    for (const ParseTree::Variable& variable : code.variables) {
        if (!variable.isGlobal || !isAmong(code.words[variable.name].text, reserved)) continue;
        code.words[variable.name].text += '_';
        for (const size_t use : variable.uses) code.words[use].text += '_';
    }
}

void noteMacros(const ParseTree& code, Limits& limits) {
    if (code.macros.empty()) return;
    note(fmt::format(
             "Inside the macros {}, arguments have no known type: whole numbers that meet them are "
             "not made floats, and products with them are not seen as matrix products.",
             join(code.macros, ", ")),
         limits);
}

void noteMissing(ParseTree& code, std::string_view missing, std::string_view language,
                 Limits& limits) {
    for (const ParseTree::Call& call : code.calls) {
        if (!call.isOwn && isAmong(call.name, missing))
            noteUntranslated(call.name + "()", language, limits);
    }
    for (size_t at = 0; at < code.words.size(); ++at) {
        const std::string& word = code.words[at].text;
        if (word.starts_with("gl_")) noteUntranslated(word, language, limits);
    }
}

void noteUntranslated(std::string_view what, std::string_view language, Limits& limits) {
    note(fmt::format("The material uses {}, which has no translation to {}; the shader will not "
                     "compile until that is rewritten.",
                     what, language),
         limits);
}

}  // namespace zoetrope::engines
