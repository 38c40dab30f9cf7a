// Just enough reading of GLSL to cut it into declarations and see what each one uses.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace zoetrope {

struct Token {
    enum class Kind { Identifier, Number, Symbol, Comment, Directive, Space };
    Kind kind;
    std::string_view text;  // A symbol is one character; a directive is its whole line.
};

// The tokens' texts, joined, are the source again.
[[nodiscard]] std::vector<Token> tokenize(std::string_view source);
// The tokens' texts, without comments and spaces.
[[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view source);
// One that GLSL lets users have.
[[nodiscard]] bool isIdentifier(std::string_view text);

// One top-level function, struct, uniform, constant or preprocessor line.
struct Declaration {
    enum class Kind { Function, Struct, Uniform, Variable, Directive };
    Kind kind = Kind::Variable;
    std::vector<std::string> names;  // What it declares.
    std::vector<std::string> uses;   // Every other name in it; a call ends in '('.
    std::string text;                // With the comment directly above it.
    std::string file;
    int line = 1;             // Where `text` starts.
    bool inPipeline = false;  // As opposed to a material or the library.

    // The comment above it as one line, and the text without that comment.
    [[nodiscard]] std::string comment() const;
    [[nodiscard]] std::string_view code() const;
};

// The error gives the file and the line.
[[nodiscard]] Result<std::vector<Declaration>> splitDeclarations(std::string_view source,
                                                                 const std::string& file);
// The comment that a file starts with, as one line.
[[nodiscard]] std::string leadingComment(std::string_view source);

}  // namespace zoetrope
