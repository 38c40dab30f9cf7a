// Works out the type of every expression in GLSL, which is what a translation turns on. It checks
// nothing: what it cannot follow keeps an unknown type, and stays as it was written.
#pragma once

#include "engines/dialects/glsl_type.h"
#include "engines/dialects/words.h"
#include "material/link.h"

namespace zoetrope::engines {

struct ParseTree {
    // Of a function, a macro or a type's constructor. `whole` starts with the name.
    struct Call {
        std::string name;
        Phrase whole;
        std::vector<Phrase> arguments;
        size_t opening = 0;
        bool isOwn = false;  // The source defines it.
    };
    struct Operation {
        size_t sign = 0;
        Phrase left;
        Phrase right;
    };
    struct Variable {
        Phrase type;
        size_t name = 0;
        bool isGlobal = false;
        bool isConstant = false;
        bool hidesGlobal = false;
        std::vector<size_t> uses;
    };
    struct Function {
        Phrase head;  // From the result's type to the closing parenthesis.
        size_t name = 0;
        bool hasBody = false;
    };
    struct Struct {
        std::string name;
        size_t end = 0;
        std::vector<std::pair<std::string, std::string>> fields;  // Type and name.
    };

    Words words;
    std::vector<Call> calls;
    std::vector<Operation> operations;
    std::vector<Variable> variables;
    std::vector<Function> functions;
    std::vector<Struct> structs;
    std::vector<size_t> swizzles;
    std::vector<std::string> macros;  // Those that take arguments.
};

// Also writes out each conversion from int to float, which only desktop GLSL makes by itself.
// `uniforms` are those that `source` uses without declaring them.
[[nodiscard]] ParseTree parseGlsl(std::string_view source,
                                  const std::vector<LinkedUniform>& uniforms);

}  // namespace zoetrope::engines
