// Godot 4's shading language: GLSL ES with fewer constructors, and many names of its own.
#include <algorithm>
#include <set>

#include "engines/dialects/dialects.h"

namespace zoetrope::engines {
namespace {

constexpr std::string_view kLanguage = "Godot's shading language";

constexpr std::string_view kReserved =
    "shader_type render_mode group_uniforms instance global source_color hint_range hint_enum "
    "hint_normal "
    "PI TAU E TIME UV COLOR VERTEX VERTEX_ID NORMAL TEXTURE FRAGCOORD LIGHT POINT_SIZE SCREEN_UV";

constexpr std::string_view kReservedGlobals =
    "vertex fragment light start process sky fog fma frexp ldexp bitCount findLSB findMSB";

// A matrix is made of columns, never of loose numbers.
void groupColumns(Words& words, ParseTree::Call& call) {
    const size_t rows = rowsOf(call.name);
    if (call.arguments.size() != rows * columnsOf(call.name)) return;
    for (size_t i = 0; i < call.arguments.size(); i += rows) {
        words.wrap({call.arguments[i].first, call.arguments[i + rows - 1].last},
                   elementOf(call.name) + "(");
    }
}

// A constructor neither mixes scalar types nor drops components.
void fitConstructor(Words& words, ParseTree::Call& call) {
    const std::string_view scalar = scalarOf(call.name);
    const int rows = rowsOf(call.name);
    for (Phrase& argument : call.arguments) {
        if (scalarOf(argument.type).empty() || isMatrix(argument.type)) continue;
        if (rowsOf(argument.type) > rows) {
            words.wrap(argument, "(", ")." + std::string("xyz", rows));
        } else if (scalarOf(argument.type) != scalar && rowsOf(argument.type) < rows) {
            words.convert(argument, scalar);
        }
    }
    if (isMatrix(call.name)) groupColumns(words, call);
}

void fitFunctions(ParseTree& code, Limits& limits) {
    std::set<std::string> defined;
    for (const ParseTree::Function& function : code.functions) {
        if (code.words[function.name + 2].text == "void")
            code.words.erase(function.name + 2, function.name + 2);
        const std::string name = code.words[function.name].text;
        if (!function.hasBody) {
            code.words.erase(function.head.first, function.head.last + 1);
            continue;
        }
        if (!defined.insert(name).second)
            limits.push_back(fmt::format(
                "The function {} is overloaded, which needs Godot 4.4 or later.", name));
    }
}

// Without prototypes, a function must stand above its callers.
void noteForwardCalls(ParseTree& code, Limits& limits) {
    for (const ParseTree::Function& prototype : code.functions) {
        if (prototype.hasBody) continue;
        const std::string name = code.words[prototype.name].text;
        const auto body = std::ranges::find_if(code.functions, [&](const ParseTree::Function& it) {
            return it.hasBody && code.words[it.name].text == name;
        });
        const auto call = std::ranges::find(code.calls, name, &ParseTree::Call::name);
        if (body != code.functions.end() && call != code.calls.end() &&
            call->whole.first < body->name)
            noteUntranslated(fmt::format("a call of {}() above its definition", name), kLanguage,
                             limits);
    }
}

void fitVariables(ParseTree& code, Limits& limits) {
    for (const ParseTree::Variable& variable : code.variables) {
        std::string& name = code.words[variable.name].text;
        if (variable.hidesGlobal) {
            name += "_local";
            for (const size_t use : variable.uses) code.words[use].text = name;
        }
        if (variable.isGlobal && !variable.isConstant)
            noteUntranslated(fmt::format("the global variable {} without const", name), kLanguage,
                             limits);
    }
}

}  // namespace

std::string toGodot(ParseTree code, Limits& limits) {
    noteMacros(code, limits);
    noteMissing(code, "textureOffset textureLodOffset textureGradOffset texelFetchOffset",
                kLanguage, limits);
    noteForwardCalls(code, limits);
    avoidWords(code, kReserved);
    avoidGlobals(code, kReservedGlobals);
    fitFunctions(code, limits);
    fitVariables(code, limits);
    for (ParseTree::Call& call : code.calls) {
        if (!scalarOf(call.name).empty()) fitConstructor(code.words, call);
        if (isMatrix(call.name) && call.name.size() > 4)
            noteUntranslated(call.name, kLanguage, limits);
    }
    for (const ParseTree::Operation& operation : code.operations) {
        if (code.words[operation.sign].text != "^^") continue;
        code.words[operation.sign].text = "!=";
        code.words.wrap(operation.left, "(");
        code.words.wrap(operation.right, "(");
    }
    return code.words.text();
}

}  // namespace zoetrope::engines
