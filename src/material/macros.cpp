#include "material/macros.h"

#include <algorithm>

#include "core/text.h"

namespace zoetrope {
namespace {

constexpr size_t kMostBytes = 4 << 20;
constexpr int kDeepest = 256;
// Stands for # within a directive, where the tokenizer would start another. GLSL has no use for it.
constexpr char kHash = '@';

}  // namespace

std::string withLinesJoined(std::string_view text) {
    std::string joined;
    size_t owed = 0;
    for (std::string_view line : split(text, '\n')) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        const bool continues = line.ends_with('\\');
        joined += line.substr(0, line.size() - (continues ? 1 : 0));
        ++owed;
        if (!continues) joined.append(std::exchange(owed, 0), '\n');
    }
    return joined.append(owed, '\n');
}

Result<MacroExpander::Words> MacroExpander::expand(const Declaration& declaration) {
    Words expanded;
    Run run;
    Words words = wordsOf(texts_.emplace_back(withLinesJoined(declaration.text)));
    words.emplace_back("#");
    for (const std::string_view word : words) {
        if (word[0] != '#') {
            run.push_back({word});
            continue;
        }
        TRY_ASSIGN(const Run done, rescan(std::exchange(run, {})));
        for (const Word& it : done) expanded.push_back(it.text);
        if (word.size() > 1) TRY(readDirective(word.substr(1), declaration));
    }
    return expanded;
}

Result<void> MacroExpander::checkUnused() {
    // A later macro tends to use the earlier ones, which then need no turn of their own.
    std::ranges::reverse(defined_);
    for (const auto& [name, where] : defined_) {
        if (macros_[name].used) continue;
        if (const auto done = rescan({{name}, {"("}, {")"}}); !done)
            return failAt(where->file, where->line, "{}", done.error().message);
    }
    return {};
}

Result<void> MacroExpander::readDirective(std::string_view line, const Declaration& declaration) {
    std::string& text = texts_.emplace_back(line);
    std::ranges::replace(text, '#', kHash);
    const Words words = wordsOf(text);
    if (words.empty()) return {};
    if (isAmong(words[0], "if ifdef ifndef")) ++conditions_;
    if (words[0] == "endif") conditions_ = std::max(conditions_ - 1, 0);
    if (words.size() > 1 && (words[0] == "define" || words[0] == "undef")) {
        if (conditions_ == 0) macros_.erase(words[1]);
        if (words[0] == "undef") return {};
        define(words);
        defined_.emplace_back(words[1], &declaration);
        return {};
    }
    Run condition;
    for (const std::string_view word : words) condition.push_back({word});
    TRY(rescan(std::move(condition)));
    return {};
}

void MacroExpander::define(const Words& words) {
    Macro& macro = macros_[words[1]];
    Definition& definition = macro.definitions.emplace_back();
    auto next = words.begin() + 2;
    // In `#define A (b)`, the bracket is not A's.
    if (next != words.end() && *next == "(" && next->data() == words[1].data() + words[1].size()) {
        macro.takesArguments = true;
        for (; next != words.end() && next[-1] != ")"; ++next) {
            if (isIdentifier(*next))
                definition.parameters.emplace(*next, definition.parameters.size());
        }
    }
    definition.body.assign(next, words.end());
}

Result<MacroExpander::Run> MacroExpander::rescan(Run input) {
    Run output;
    Run pending = std::move(input);  // The next word is the last.
    std::ranges::reverse(pending);
    for (; !pending.empty(); closeEnded(pending)) {
        Word word = pending.back();
        pending.pop_back();
        const auto found = macros_.find(word.text);
        Macro* macro = found == macros_.end() ? nullptr : &found->second;
        if (macro && macro->open) word.state = Word::State::Spent;
        const bool expands = macro && word.state == Word::State::Fresh;
        if (expands && macro->takesArguments) closeEnded(pending);
        if (!expands ||
            (macro->takesArguments && (pending.empty() || pending.back().text != "("))) {
            output.push_back(word);
            continue;
        }

        if (++depth_ > kDeepest) return fail("macros are nested over {} deep", kDeepest);
        TRY_ASSIGN(const auto arguments,
                   macro->takesArguments ? takeArguments(pending) : std::vector<Run>());
        Run body;
        for (const Definition& definition : macro->definitions)
            TRY(substitute(definition, arguments, body));
        macro->open = macro->used = true;
        pending.push_back({word.text, Word::State::End});
        pending.insert(pending.end(), body.rbegin(), body.rend());
    }
    return output;
}

void MacroExpander::closeEnded(Run& pending) {
    for (; !pending.empty() && pending.back().state == Word::State::End; pending.pop_back()) {
        macros_[pending.back().text].open = false;
        --depth_;
    }
}

Result<std::vector<MacroExpander::Run>> MacroExpander::takeArguments(Run& pending) {
    std::vector<Run> arguments;
    for (int brackets = 0; !pending.empty(); closeEnded(pending)) {
        const Word word = pending.back();
        pending.pop_back();
        TRY(spend(word.text.size()));
        brackets += word.text == "(" ? 1 : word.text == ")" ? -1 : 0;
        if (brackets == 0) break;
        if (arguments.empty() || (brackets == 1 && word.text == ",")) {
            arguments.emplace_back();
        } else {
            arguments.back().push_back(word);
        }
    }
    return arguments;
}

Result<void> MacroExpander::substitute(const Definition& definition,
                                       const std::vector<Run>& arguments, Run& output) {
    TRY(spend(1 + definition.body.size()));
    const Words& body = definition.body;
    const auto isHash = [&](size_t at) { return at < body.size() && body[at][0] == kHash; };
    std::unordered_map<size_t, Run> rescanned;  // By argument.
    for (size_t at = 0; at < body.size(); ++at) {
        if (isHash(at)) continue;
        Run words{{body[at]}};
        const auto parameter = definition.parameters.find(body[at]);
        if (parameter != definition.parameters.end() && parameter->second < arguments.size()) {
            const size_t index = parameter->second;
            const bool pasted = isHash(at - 1) || isHash(at + 1);
            if (!pasted && !rescanned.contains(index)) {
                TRY_ASSIGN(rescanned[index], rescan(arguments[index]));
            }
            words = pasted ? arguments[index] : rescanned[index];
        }
        if (isHash(at - 1) && !words.empty() && !output.empty()) {
            words[0] = {texts_.emplace_back(std::string(output.back().text).append(words[0].text))};
            output.pop_back();
        }
        for (const Word& word : words) TRY(spend(word.text.size()));
        output.insert(output.end(), words.begin(), words.end());
    }
    return {};
}

Result<void> MacroExpander::spend(size_t bytes) {
    bytes_ += bytes;
    if (bytes_ <= kMostBytes) return {};
    return fail("written out, the macros up to here come to over {} MiB", kMostBytes >> 20);
}

}  // namespace zoetrope
