#include "material/glsl_text.h"

#include <algorithm>

#include "core/ascii.h"
#include "core/text.h"

namespace zoetrope {
namespace {

bool isWordCharacter(char c) {
    return isLetterOrDigit(c) || c == '_';
}

Token firstToken(std::string_view text) {
    const auto upTo = [&](Token::Kind kind, size_t end) {
        return Token{kind, text.substr(0, end)};
    };
    if (text.starts_with("//")) return upTo(Token::Kind::Comment, text.find('\n'));
    if (text.starts_with("/*")) {
        return upTo(Token::Kind::Comment, std::min(text.find("*/", 2), text.size()) + 2);
    }
    if (text[0] == '#') {
        size_t end = text.find('\n');
        for (size_t line = 0; end != std::string_view::npos &&
                              trim(text.substr(line, end - line)).ends_with('\\');) {
            line = end + 1;
            end = text.find('\n', line);
        }
        return upTo(Token::Kind::Directive, end);
    }
    if (const size_t end = text.find_first_not_of(" \t\r\n"); end != 0) {
        return upTo(Token::Kind::Space, end);
    }
    const bool number = isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1]));
    if (!number && !isWordCharacter(text[0])) return upTo(Token::Kind::Symbol, 1);
    size_t end = 1;
    while (end < text.size() && (isWordCharacter(text[end]) || (number && text[end] == '.'))) ++end;
    return upTo(number ? Token::Kind::Number : Token::Kind::Identifier, end);
}

bool isCode(const Token& token) {
    return token.kind != Token::Kind::Space && token.kind != Token::Kind::Comment;
}

// Fills in the kind, names and uses of a declaration from its tokens.
void describe(Declaration& declaration, std::vector<Token> tokens) {
    using Kind = Declaration::Kind;
    if (tokens[0].kind == Token::Kind::Directive) {
        declaration.kind = Kind::Directive;
        tokens = tokenize(tokens[0].text.substr(1));
        std::erase_if(tokens, [](const Token& token) { return !isCode(token); });
    } else if (tokens[0].text == "struct") {
        declaration.kind = Kind::Struct;
    } else if (tokens[0].text == "uniform") {
        declaration.kind = Kind::Uniform;
    }

    int depth = 0;
    bool expectsName = declaration.kind != Kind::Directive;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        const char next = i + 1 < tokens.size() ? tokens[i + 1].text[0] : ' ';
        if (text == "(" || text == "{" || text == "[") ++depth;
        if (text == ")" || text == "}" || text == "]") --depth;
        if (text == "," && depth == 0) expectsName = declaration.kind != Kind::Directive;
        if (tokens[i].kind != Token::Kind::Identifier || (i > 0 && tokens[i - 1].text == "."))
            continue;

        // In `float[2] pair`, what stands before the bracket is the type.
        const bool isType = i == 0 || tokens[i - 1].text == "const";
        if (expectsName && depth == 0 && !isType &&
            std::string_view("({[=,;").find(next) != text.npos) {
            declaration.names.emplace_back(text);
            if (next == '(') declaration.kind = Kind::Function;
            expectsName = false;
        } else {
            declaration.uses.push_back(std::string(text) + (next == '(' ? "(" : ""));
        }
    }
}

}  // namespace

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    while (!source.empty()) {
        tokens.push_back(firstToken(source));
        source.remove_prefix(tokens.back().text.size());
    }
    return tokens;
}

std::vector<std::string_view> wordsOf(std::string_view source) {
    std::vector<std::string_view> words;
    for (const Token& token : tokenize(source)) {
        if (isCode(token)) words.push_back(token.text);
    }
    return words;
}

bool isIdentifier(std::string_view text) {
    return !text.empty() && text.size() <= 200 && !isDigit(text[0]) &&
           std::ranges::all_of(text, isWordCharacter) && text.find("__") == std::string_view::npos;
}

std::string Declaration::comment() const {
    return leadingComment(text);
}

std::string_view Declaration::code() const {
    std::string_view rest = text;
    while (!rest.empty() && !isCode(firstToken(rest)))
        rest.remove_prefix(firstToken(rest).text.size());
    return rest;
}

Result<std::vector<Declaration>> splitDeclarations(std::string_view source,
                                                   const std::string& file) {
    std::vector<Declaration> declarations;
    std::vector<Token> code;
    const char* start = nullptr;
    int startLine = 1;
    int line = 1;
    int depth = 0;
    bool endsAtSemicolon = false;
    for (const Token& token : tokenize(source)) {
        const int newlines = int(std::ranges::count(token.text, '\n'));
        if (code.empty() && token.kind == Token::Kind::Space) {
            if (newlines > 1) start = nullptr;  // A comment that stands alone belongs to nothing.
        } else if (!start) {
            start = token.text.data();
            startLine = line;
        }
        line += newlines;
        if (!isCode(token)) continue;

        code.push_back(token);
        if (token.text == "{") ++depth;
        if (token.text == "}" && --depth < 0) return failAt(file, line, "this }} closes nothing");
        if (depth > 0) continue;
        endsAtSemicolon = endsAtSemicolon || token.text == "struct" || token.text == "=";
        const bool isDirective = token.kind == Token::Kind::Directive && code.size() == 1;
        if (!isDirective && token.text != ";" && (token.text != "}" || endsAtSemicolon)) continue;

        Declaration& declaration = declarations.emplace_back(
            Declaration{.text = {start, token.text.data() + token.text.size()},
                        .file = file,
                        .line = startLine});
        describe(declaration, std::exchange(code, {}));
        start = nullptr;
        endsAtSemicolon = false;
    }
    if (!code.empty()) {
        return failAt(file, startLine, "what starts here lacks its closing {}", depth ? '}' : ';');
    }
    return declarations;
}

std::string leadingComment(std::string_view source) {
    std::string comment;
    while (source.starts_with("//")) {
        const std::string_view line = source.substr(0, source.find('\n'));
        comment.append(comment.empty() ? "" : " ").append(trim(line.substr(2)));
        source.remove_prefix(std::min(line.size() + 1, source.size()));
    }
    return comment;
}

}  // namespace zoetrope
