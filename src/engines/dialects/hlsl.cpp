// HLSL, for Unity. Matrices keep GLSL's order of numbers, so each is stored transposed: m[0] is
// still the first column, and the factors of a product change places.
#include <algorithm>
#include <map>
#include <set>

#include "core/text.h"
#include "engines/dialects/dialects.h"
#include "material/library.h"

namespace zoetrope::engines {
namespace {

constexpr std::string_view kLanguage = "HLSL";

constexpr std::string_view kReserved =
    "point line triangle lineadj triangleadj linear sample texture texture2D sampler vector matrix "
    "pass technique compile string shared register packoffset precise export snorm unorm dword "
    "groupshared nointerpolation decl cbuffer tbuffer row_major column_major auto char catch "
    "delete explicit friend mutable new operator private protected signed throw try virtual "
    "typename half2 half3 half4 fixed2 fixed3 fixed4 float2 float3 float4 int2 int3 int4 Buffer "
    "Texture Texture2D SamplerState ENDCG lerp frac rsqrt mul ddx ddy atan2 matrixProduct "
    "multiplyBy asStored Varyings";

constexpr std::string_view kReservedGlobals =
    "saturate clip fmod lit dst mad rcp noise log10 sincos abort tex2D vert frag Luminance";

const std::map<std::string_view, std::string_view> kSpellings{{"mix", "lerp"},
                                                              {"fract", "frac"},
                                                              {"inversesqrt", "rsqrt"},
                                                              {"dFdx", "ddx"},
                                                              {"dFdy", "ddy"},
                                                              {"roundEven", "round"},
                                                              {"floatBitsToInt", "asint"},
                                                              {"floatBitsToUint", "asuint"},
                                                              {"intBitsToFloat", "asfloat"},
                                                              {"uintBitsToFloat", "asfloat"},
                                                              {"texture", "textureAuto"}};

// The names of those declarations of glsl_functions.hlsl that the code calls.
using Needed = std::set<std::string>;

void fitConstructor(Words& words, const ParseTree::Call& call) {
    if (call.arguments.size() != 1 || rowsOf(call.arguments[0].type) + rowsOf(call.name) == 2)
        return;
    const Phrase& argument = call.arguments[0];
    std::string& name = words[call.whole.first].text;
    if (!isMatrix(call.name) || isMatrix(argument.type)) {
        // A cast fills a vector from one number, and drops the components that are too many.
        if (isMatrix(call.name) || rowsOf(argument.type) != rowsOf(call.name))
            name = "(" + name + ")";
        if (words[call.whole.last + 1].text == "." || words[call.whole.last + 1].text == "[")
            words.wrap(call.whole, "(");
    } else if (rowsOf(argument.type) == 1) {
        std::vector<std::string> identity;
        for (int column = 0; column < columnsOf(call.name); ++column) {
            for (int row = 0; row < rowsOf(call.name); ++row)
                identity.emplace_back(row == column ? "1" : "0");
        }
        name += fmt::format("({}) * ", join(identity, ", "));
        words.wrap(call.whole, "(");
    }
}

// HLSL has no constructors for structs, so a function takes their place.
void addConstructor(Words& words, const ParseTree::Struct& type) {
    std::vector<std::string> parameters;
    std::vector<std::string> names;
    for (const auto& [fieldType, name] : type.fields) {
        names.push_back(isAmong(name, kReserved) ? name + "_" : name);
        parameters.push_back(hlslTypeOf(fieldType) + " " + names.back());
    }
    words[type.end].text +=
        fmt::format("\n\n{0} make{0}({1}) {{\n    {0} made_ = {{{2}}};\n    return made_;\n}}",
                    type.name, join(parameters, ", "), join(names, ", "));
}

void fitCalls(ParseTree& code, Needed& needed, Limits& limits) {
    for (const ParseTree::Call& call : code.calls) {
        if (call.isOwn) continue;
        std::string& name = code.words[call.whole.first].text;
        const auto type = std::ranges::find(code.structs, call.name, &ParseTree::Struct::name);
        if (call.name.ends_with("[]")) {
            if (code.words[call.whole.first - 1].text != "=")
                noteUntranslated("an array as a value", kLanguage, limits);
            code.words.erase(call.whole.first, call.opening);
            name = "{";
            code.words[call.whole.last].text = "}";
        } else if (!scalarOf(call.name).empty()) {
            fitConstructor(code.words, call);
        } else if (type != code.structs.end()) {
            name = "make" + call.name;
            if (needed.insert(name).second) addConstructor(code.words, *type);
        } else if (call.name == "atan" && call.arguments.size() == 2) {
            name = "atan2";
        } else {
            if (kSpellings.contains(call.name)) name = kSpellings.at(call.name);
            needed.insert(name);
        }
    }
}

void fitOperations(ParseTree& code, Needed& needed) {
    for (const auto& [at, left, right] : code.operations) {
        Word& sign = code.words[at];
        const Phrase whole{left.first, right.last};
        const bool vectors = rowsOf(left.type) > 1 && rowsOf(right.type) > 1;
        if (vectors && isAmong(sign.text, "* *=") &&
            (isMatrix(left.type) || isMatrix(right.type))) {
            code.words.wrap(
                whole,
                *needed.insert(sign.text == "*" ? "matrixProduct" : "multiplyBy").first + "(");
            sign = {sign.kind, "", ","};
        } else if (vectors && isAmong(sign.text, "== !=")) {
            code.words.wrap(whole, sign.text == "==" ? "all(" : "any(");
        } else if (sign.text == "^^") {
            sign.text = "!=";
            code.words.wrap(left, "(");
            code.words.wrap(right, "(");
        }
    }
}

void fitVariables(ParseTree& code) {
    std::set<size_t> madeStatic;
    for (const ParseTree::Variable& variable : code.variables) {
        // Any other global would be a uniform that nothing sets.
        const size_t start = variable.type.first - (variable.isConstant ? 1 : 0);
        if (variable.isGlobal && madeStatic.insert(start).second)
            code.words[start].space += "static ";
        // The size of an array follows its name.
        for (size_t at = variable.type.first + 1; at <= variable.type.last; ++at)
            code.words[variable.name].text += std::exchange(code.words[at].text, {});
    }
    for (const size_t at : code.swizzles) {
        for (char& letter : code.words[at].text) {
            if (const size_t index = std::string_view("stpq").find(letter); index < 4)
                letter = "xyzw"[index];
        }
    }
}

std::string helpersFor(Needed needed) {
    const auto& helpers = builtinModule("shaders/targets/unity/glsl_functions.hlsl").declarations;
    std::string text;
    for (size_t i = helpers.size(); i-- > 0;) {
        const Declaration& helper = helpers[i];
        // A macro is named by the word after "define".
        const std::string& name = helper.names.empty() ? helper.uses[1] : helper.names[0];
        if (!needed.contains(name.substr(0, name.find('(')))) continue;
        needed.insert(helper.uses.begin(), helper.uses.end());
        text.insert(0, helper.text + "\n\n");
    }
    return text;
}

}  // namespace

std::string hlslTypeOf(std::string_view glslType) {
    if (glslType == "sampler2D") return "Texture2D<float4>";  // Bare, it is 16-bit on phones.
    if (isMatrix(glslType)) return fmt::format("float{}x{}", columnsOf(glslType), rowsOf(glslType));
    if (rowsOf(glslType) > 1) return fmt::format("{}{}", scalarOf(glslType), rowsOf(glslType));
    return std::string(glslType);
}

std::string toHlsl(ParseTree code, Limits& limits) {
    noteMacros(code, limits);
    noteMissing(code,
                "inverse outerProduct asinh acosh atanh textureProj textureOffset textureLodOffset "
                "textureGradOffset texelFetchOffset",
                kLanguage, limits);
    avoidWords(code, kReserved);

    avoidGlobals(code, kReservedGlobals);
    for (size_t at = 0; at < code.words.size(); ++at) {
        Word& word = code.words[at];
        if (code.words.isName(at))
            word.text = isAmong(word.text, "highp mediump lowp") ? "" : hlslTypeOf(word.text);
        if (word.text == "length" && !code.words.isName(at) && code.words[at + 1].text == "(")
            noteUntranslated("an array's length()", kLanguage, limits);
    }
    Needed needed;
    fitCalls(code, needed, limits);
    fitOperations(code, needed);
    fitVariables(code);
    return helpersFor(std::move(needed)) + code.words.text();
}

}  // namespace zoetrope::engines
