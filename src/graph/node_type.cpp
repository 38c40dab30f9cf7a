#include "graph/node_type.h"

#include <algorithm>

#include "core/names.h"
#include "core/text.h"
#include "graph/identifiers.h"

namespace zoetrope {
namespace {

constexpr size_t kLongestExpression = 36;
constexpr size_t kMaxPorts = 32;

int indexByName(const auto& ports, std::string_view name) {
    const auto found = std::ranges::find_if(ports, [&](auto& port) { return port.name == name; });
    return found == ports.end() ? -1 : int(found - ports.begin());
}

Result<PortType> readType(std::string_view word, std::string_view name) {
    if (word == "mat4") return PortType::Matrix;
    if (word == "sampler2D") {
        return name == "map" || name.ends_with("Map") ? PortType::Map : PortType::Texture;
    }
    if (const auto type = fromName<PortType>(word); type && isNumeric(*type)) return *type;
    return fail("a port cannot be '{}'; use float, vec2, vec3, vec4, bool, mat4 or sampler2D",
                word);
}

// `words` are those between two commas of the signature.
Result<void> addArgument(NodeType& type, std::vector<std::string_view> words) {
    using Kind = NodeType::Argument::Kind;
    std::erase_if(words, [](auto word) { return word == "in" || word == "const"; });
    if (words.empty() || words[0] == "void") return {};
    const bool isOutput = words[0] == "out";
    if (words.size() != (isOutput ? 3 : 2)) return fail("write each port as [out] TYPE NAME");
    if (type.arguments.size() == kMaxPorts) return fail("a node has {} ports at most", kMaxPorts);
    if (words[0] == "Fragment") {
        type.arguments.push_back({Kind::Fragment});
        return {};
    }
    const std::string name(words.back());
    TRY_ASSIGN(const PortType port, readType(words[words.size() - 2], name));
    if (isOutput) {
        type.arguments.push_back({Kind::Output, int(type.outputs.size())});
        type.outputs.push_back({name, port});
    } else {
        type.arguments.push_back({Kind::Input, int(type.inputs.size())});
        const bool isUv = name == "uv" && port == PortType::Vec2;
        type.inputs.push_back({.name = name, .type = port, .implied = isUv ? "f.uv" : ""});
    }
    return {};
}

Result<void> readSignature(NodeType& type) {
    std::vector<std::string_view> words = wordsOf(type.declarations.back().text);
    words.erase(std::ranges::find(words, "{"), words.end());
    if (words.size() < 4 || words[2] != "(") return fail("start the function as TYPE NAME(");
    type.id = words[1];
    if (words[0] != "void") {
        TRY_ASSIGN(const PortType port, readType(words[0], ""));
        type.returns = true;
        type.outputs.push_back({"result", port});
    }
    auto start = words.begin() + 3;
    for (auto it = start; it != words.end(); ++it) {
        if (*it != "," && *it != ")") continue;
        TRY(addArgument(type, {start, it}));
        start = it + 1;
    }
    return {};
}

Result<void> readDefault(Input& input, std::string_view text) {
    if (text.starts_with('=')) {
        input.implied = trim(text.substr(1));
        return {};
    }
    if (!isNumeric(input.type)) return fail("only numbers have a default");
    input.implied.clear();
    input.isSpeed = input.type == PortType::Float && splitWord(text).first == "speed";
    if (input.isSpeed) text = splitWord(text).second;
    input.isColor = text.starts_with('#');
    // The rest is written as a #param is.
    TRY_ASSIGN(const Parameter read,
               parseParameter(fmt::format("{} port {}", nameOf(input.type), text), {}));
    input.initial = read.initial.numbers;
    input.help = read.help;
    if (read.hasRange) input.range = {read.min, read.max};
    return {};
}

Result<void> readOutput(NodeType& type, std::string_view text) {
    if (!type.returns) return fail("@out describes what the function returns, and it is void");
    auto [name, rest] = splitWord(text);
    if (!isIdentifier(name)) return fail("'{}' is not a name", name);
    type.outputs[0].name = name;
    std::vector<Output> parts;
    for (; !rest.empty(); rest = splitWord(rest).second) {
        const std::string channels(splitWord(rest).first);
        const auto within = [&](std::string_view all) {
            return channels.find_first_not_of(all.substr(0, sizeOf(type.outputs[0].type))) ==
                   std::string::npos;
        };
        if (sizeOf(type.outputs[0].type) == 1 || channels.size() > 4 ||
            !(within("xyzw") || within("rgba"))) {
            return fail("{} has no part '{}'", name, channels);
        }
        parts.push_back({channels, numberOfSize(int(channels.size())), channels});
    }
    type.outputs.insert(type.outputs.begin() + 1, parts.begin(), parts.end());
    for (NodeType::Argument& argument : type.arguments) {
        if (argument.kind == NodeType::Argument::Kind::Output) argument.index += int(parts.size());
    }
    return {};
}

Result<void> readTag(NodeType& type, std::string_view tag, std::string_view text) {
    if (tag == "@node") {
        const size_t colon = text.find(':');
        type.category = trim(text.substr(0, colon));
        if (colon != std::string_view::npos) type.name = trim(text.substr(colon + 1));
    } else if (tag == "@also") {
        type.keywords = text;
    } else if (tag == "@out") {
        return readOutput(type, text);
    } else if (tag == "@in") {
        const auto [name, rest] = splitWord(text);
        const int index = type.findInput(name);
        if (index < 0) return fail("the function has no input '{}'", name);
        return readDefault(type.inputs[index], rest);
    } else if (tag == "@source") {
        if (!isIdentifier(text) || std::ranges::any_of(type.inputs, &Input::perUv)) {
            return fail("a node has one @source, followed by a name");
        }
        type.inputs.push_back({.name = std::string(text),
                               .type = PortType::Vec4,
                               .help = "Read at several UVs. Without a link it is the sheet.",
                               .initial = glm::vec4(1),
                               .isColor = true,
                               .implied = "sampleSheet",
                               .perUv = true});
        std::ranges::rotate(type.inputs, type.inputs.end() - 1);
        for (NodeType::Argument& argument : type.arguments) {
            if (argument.kind == NodeType::Argument::Kind::Input) ++argument.index;
        }
    } else if (tag != "@anysize") {
        return fail("unknown {}; use @node, @also, @in, @out, @source or @anysize", tag);
    }
    return {};
}

void makeAnySize(NodeType& type) {
    for (Input& input : type.inputs) {
        if (input.type == PortType::Vec4 && !input.perUv) input.type = PortType::AnySize;
    }
    for (Output& output : type.outputs) {
        if (output.type == PortType::Vec4) output.type = PortType::AnySize;
    }
}

std::string descriptionOf(const Declaration& function) {
    std::string comment;
    for (const std::string_view line : split(function.text, '\n')) {
        if (!trim(line).starts_with("// @")) comment.append(line).append("\n");
    }
    return leadingComment(comment);
}

std::string shortExpressionOf(const NodeType& type) {
    if (type.declarations.size() > 1 || std::ranges::any_of(type.inputs, &Input::perUv)) return "";
    const std::vector<std::string_view> words = wordsOf(type.declarations[0].text);
    const auto body = std::ranges::find(words, "{");
    const auto end = std::find(body, words.end(), ";");
    if (end == words.end() || end - body < 3 || body[1] != "return") return "";
    const char* first = body[2].data();
    const size_t length = end->data() - first;
    return length <= kLongestExpression ? std::string(first, length) : "";
}

Result<void> checkDeclarations(const NodeType& type, const std::string& file) {
    using Kind = Declaration::Kind;
    for (const Declaration& declaration : type.declarations) {
        if (declaration.kind == Kind::Uniform || declaration.kind == Kind::Directive) {
            return failAt(file, declaration.line,
                          "a node has no uniforms or # lines; give it an input instead");
        }
    }
    if (type.declarations.empty() || type.declarations.back().kind != Kind::Function) {
        return failAt(file, 1, "a node ends with its function");
    }
    return {};
}

}  // namespace

bool isNumeric(PortType type) {
    return type <= PortType::Bool || type == PortType::AnySize;
}

int sizeOf(PortType type) {
    return type <= PortType::Vec4 ? int(type) + 1 : 1;
}

PortType numberOfSize(int size) {
    return PortType(size - 1);
}

PortType portTypeOf(const Value& value) {
    return numberOfSize(std::min(int(value.kind) + 1, 4));
}

std::string_view glslTypeOf(PortType type) {
    return type == PortType::Matrix ? "mat4" : nameOf(type);
}

bool converts(PortType from, PortType to) {
    return from == to || to == PortType::Any || from == PortType::Any ||
           (isNumeric(from) && isNumeric(to));
}

bool Input::takesValue() const {
    return (isNumeric(type) || type == PortType::Any) && implied.empty();
}

glm::vec4 Input::numbersOf(const Value* value) const {
    if (!value) return initial;
    const int size = sizeOf(portTypeOf(*value));
    glm::vec4 numbers = initial;
    const int filled = size > 1 ? size : isColor ? 3 : 4;
    for (int i = 0; i < filled; ++i) numbers[i] = value->numbers[size > 1 ? i : 0];
    return numbers;
}

int NodeType::findInput(std::string_view port) const {
    return indexByName(inputs, port);
}

int NodeType::findOutput(std::string_view port) const {
    return indexByName(outputs, port);
}

Result<NodeType> parseNodeType(std::string_view source, const std::string& file) {
    NodeType type;
    TRY_ASSIGN(type.declarations, splitDeclarations(source, file));
    TRY(checkDeclarations(type, file));
    const Declaration& function = type.declarations.back();
    if (auto read = readSignature(type); !read) {
        return failAt(file, function.line, "{}", read.error().message);
    }
    type.name = toTitle(type.id);

    bool anySize = false;
    for (int number = 1; const std::string_view line : split(source, '\n')) {
        const auto [slashes, comment] = splitWord(trim(line));
        if (slashes == "//" && comment.starts_with('@')) {
            const auto [tag, text] = splitWord(comment);
            anySize |= tag == "@anysize";
            if (auto read = readTag(type, tag, text); !read) {
                return failAt(file, number, "{}", read.error().message);
            }
        }
        ++number;
    }
    if (anySize) makeAnySize(type);

    type.description = descriptionOf(function);
    type.expression = shortExpressionOf(type);
    for (const Declaration& declaration : type.declarations) {
        for (const char* call : {"dFdx(", "dFdy(", "fwidth("}) {
            type.needsPixels |= std::ranges::count(declaration.uses, call) > 0;
        }
    }
    return type;
}

}  // namespace zoetrope
