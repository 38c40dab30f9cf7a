// Holds shaders/lib to the subset of GLSL that every target takes.
#include <gmock/gmock.h>

#include <set>

#include "core/embedded.h"
#include "graph/identifiers.h"
#include "graph/node_library.h"
#include "material/library.h"

namespace zoetrope {
namespace {

using Tokens = std::vector<Token>;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

bool isType(std::string_view word) {
    return isOneOf(word, {"float", "int", "uint", "bool", "vec2", "vec3", "vec4", "ivec2", "mat4",
                          "sampler2D", "Fragment", "Frame", "Surface"});
}

// Of the call whose bracket opens at `open`.
int argumentCount(const Tokens& tokens, size_t open) {
    int count = 1;
    for (int depth = 1; depth > 0;) {
        const std::string_view text = tokens.at(++open).text;
        depth += text == "(" ? 1 : text == ")" ? -1 : 0;
        count += text == "," && depth == 1 ? 1 : 0;
    }
    return count;
}

bool isBadCall(const Tokens& tokens, size_t at, std::string_view function) {
    const std::string_view name = tokens[at].text;
    if (name.find("vec") <= 1 && name.size() <= 5) return argumentCount(tokens, at + 1) == 1;
    if (name == "atan") return argumentCount(tokens, at + 1) == 2 && function != "angleOf";
    if (name == "mat4") return argumentCount(tokens, at + 1) != 4;
    return isOneOf(name, {"mod", "inverse", "Fragment", "Frame", "Surface", "mat2", "mat3",
                          "texture", "textureLod", "textureGrad", "texelFetch", "textureSize"});
}

std::vector<std::string> breachesIn(std::string_view source) {
    std::vector<std::string> breaches;
    const auto declarations = splitDeclarations(source, "").value();
    if (declarations.size() != 1 || declarations[0].kind != Declaration::Kind::Function) {
        return {"not one function"};
    }
    Tokens tokens = tokenize(source);
    std::erase_if(tokens, [](const Token& token) {
        return token.kind == Token::Kind::Space || token.kind == Token::Kind::Comment;
    });
    std::set<std::string_view> matrices;
    for (size_t i = 2; i + 1 < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        const std::string_view before = tokens[i - 1].text;
        const std::string_view after = tokens[i + 1].text;
        const bool isName = tokens[i].kind == Token::Kind::Identifier;
        if (before == "mat4" && isName) matrices.insert(text);
        const bool breaks =
            (isName && isType(before) && (isReservedWord(text) || libraryModuleFor(text))) ||
            (isName && after == "(" && isBadCall(tokens, i, tokens[1].text)) ||
            (isType(text) && after == "[") ||
            (matrices.contains(text) && after != "[" && (before == "*" || after == "*")) ||
            (tokens[i].kind == Token::Kind::Number &&
             (text.starts_with('.') || text.ends_with('.')));
        if (breaks) breaches.emplace_back(text);
    }
    return breaches;
}

TEST(ShaderLibrary, TheCheckFindsEachKindOfBreach) {
    for (const char* body :
         {"vec3 a = vec3(min(1.0, 2.0));", "mod(a, b);", "atan(a, b);", "float lerp;",
          "mat4 m; m * v;", "float[2](a, b);", "Frame(a);", "texture(a, b);", "a = .5;",
          "float luminance;", "} float other() {"}) {
        EXPECT_EQ(breachesIn(fmt::format("void it() {{ {} }}", body)).size(), 1u) << body;
    }
}

TEST(ShaderLibrary, KeepsToTheSubsetWithOneDocumentedFunctionInEachFile) {
    std::set<std::string> names;
    for (const EmbeddedFile& file : embeddedFilesUnder("shaders/lib/")) {
        EXPECT_THAT(breachesIn(file.bytes), testing::IsEmpty()) << file.name;
        const Declaration& function = builtinModule(file.name).declarations.at(0);
        EXPECT_EQ(libraryModuleFor(function.names[0]), &builtinModule(file.name)) << file.name;
        EXPECT_FALSE(isReservedWord(function.names[0])) << file.name;
        EXPECT_TRUE(names.insert(function.names[0]).second) << file.name;
        EXPECT_NE(function.comment(), "") << file.name;
    }
}

TEST(ShaderLibrary, NoTwoNodesShareAName) {
    std::set<std::string> names;
    for (const NodeChoice& choice : builtinNodes()) {
        EXPECT_TRUE(names.insert(choice.type->name).second) << choice.type->name;
    }
}

}  // namespace
}  // namespace zoetrope
