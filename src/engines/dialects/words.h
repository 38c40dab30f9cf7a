// Shader source as a list of words that can be changed in place, keeping its comments and layout.
#pragma once

#include "material/glsl_text.h"

namespace zoetrope::engines {

struct Word {
    // A preprocessor line is the symbol #, its words, and an empty Directive that ends it.
    Token::Kind kind;
    std::string space;  // What stands before it, comments included.
    std::string text;
};

// A run of words, `last` included, and the GLSL type of its value.
struct Phrase {
    size_t first = 0;
    size_t last = 0;
    std::string type;
};

class Words {
public:
    explicit Words(std::string_view source);

    // The last word is an empty Space, which also stands for any past the end.
    [[nodiscard]] size_t size() const { return words_.size(); }
    [[nodiscard]] Word& operator[](size_t at) { return words_[at < size() ? at : size() - 1]; }
    // Whether it is an identifier that follows no dot.
    [[nodiscard]] bool isName(size_t at) const;

    // Of two wraps round the very same words, the later goes outside.
    void wrap(const Phrase& phrase, std::string open, std::string close = ")");
    // Gives the value another scalar type, with a constructor or by respelling a number.
    void convert(Phrase& phrase, std::string_view scalar);
    void erase(size_t first, size_t last);

    [[nodiscard]] std::string text() const;

private:
    struct Wrap {
        size_t first;
        size_t last;
        std::string open;
        std::string close;
    };
    void add(std::string_view source, std::string& space);

    std::vector<Word> words_;
    std::vector<Wrap> wraps_;
};

}  // namespace zoetrope::engines
