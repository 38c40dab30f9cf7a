#include "graph/compile.h"

#include <unordered_map>

#include "core/text.h"
#include "graph/graph_file.h"
#include "graph/identifiers.h"
#include "graph/node_library.h"
#include "graph/uniforms.h"

namespace zoetrope {
namespace {

using Role = NodeType::Role;

// OpenGL 3.3 promises room for 256 vectors, and the pipeline and the parameters need some.
constexpr int kMostLiveValues = 160;
// Each level multiplies the work of a pixel by the number of reads.
constexpr int kDeepestSource = 4;
constexpr int kMostEvaluations = 4 * kMaxGraphNodes;

// The body of one generated function, in which each unit is worked out once.
struct Scope {
    bool forVertices = false;
    int depth = 0;
    Listing lines;
    std::unordered_map<int, std::vector<Expression>> outputs;  // By unit.
    std::unordered_map<std::string, std::string> variables;    // By the code that they hold.
};

class Compiler {
public:
    Compiler(const Network& network, const CompileOptions& options)
        : network_(network), options_(options), uniforms_(network) {}

    tl::expected<Listing, CompileError> run(const Graph& graph) {
        if (!(options_.shown ? writePreview() : writeMaterial())) return tl::unexpected(error_);
        Listing source;
        source.add("// " + onOneLine(graph.description.empty() ? "Made from a node graph."
                                                               : graph.description));
        if (graph.crowd && !options_.shown) source.add("\n#shape crowd");
        source.add(uniforms_.write());
        source.functionsStart = source.text.size();
        source.add(functions_);
        return source;
    }

private:
    bool refuse(int unit, std::string message) {
        error_ = {unit, std::move(message)};
        return false;
    }

    void addFunction(const std::string& head, const Scope& scope) {
        functions_.add("\n" + head + " {");
        functions_.add(scope.lines);
        functions_.add("}");
    }

    bool writePreview() {
        Scope scope;
        if (!evaluate(scope, options_.shown)) return false;
        Expression shown = read(scope, options_.shown);
        if (shown.type == PortType::Map) {
            shown = {"sampleMap(" + shown.text + ", f, f.uv)", PortType::Vec4};
        } else if (shown.type == PortType::Texture) {
            shown = {"readTexture(" + shown.text + ", f.uv)", PortType::Vec4};
        }
        if (!isNumeric(shown.type)) return refuse(options_.shown.unit, "it has no picture");
        scope.lines.add(fmt::format("    s.color = {};",
                                    convert(shown, PortType::Vec4, {.isColor = true}).text));
        addFunction("void surface(Fragment f, inout Surface s)", scope);
        return true;
    }

    bool writeMaterial() {
        const int index = network_.output;
        if (index < 0) return refuse(-1, "the graph has no Output node");
        const Unit& output = network_.units[index];
        if (output.fault) return refuse(index, output.fault->message);
        const int offset = output.type->findInput("vertexOffset");
        Scope corners{.forVertices = true};
        Scope pixels;
        for (int i = 0; i < int(output.wires.size()); ++i) {
            if (!evaluate(i == offset ? corners : pixels, output.wires[i])) return false;
        }
        if (output.wires[offset] || output.values[offset]) {
            corners.lines.add("    return " + argument(corners, index, offset).text + ";", index);
            addFunction("vec2 vertexOffset(Fragment f)", corners);
        }
        fillSurface(pixels, index);
        addFunction("void surface(Fragment f, inout Surface s)", pixels);
        return true;
    }

    void fillSurface(Scope& scope, int index) {
        const Unit& output = network_.units[index];
        const auto isGiven = [&](std::string_view port) {
            const int input = output.type->findInput(port);
            return output.wires[input] || output.values[input];
        };
        const auto assign = [&](std::string_view port, std::string_view target) {
            if (!isGiven(port) && !options_.liveValues) return;
            const Expression value = argument(scope, index, output.type->findInput(port));
            scope.lines.add(fmt::format("    s.{} {};", target, value.text), index);
        };
        assign("color", "color =");
        assign("alpha", output.wires[output.type->findInput("alpha")] ? "color.a =" : "color.a *=");
        for (const std::string port : {"clip", "normal", "gloss", "specular", "emission"}) {
            assign(port, port + " =");
        }
        if (!isGiven("lighting") &&
            (isGiven("normal") || isGiven("gloss") || isGiven("specular"))) {
            scope.lines.add("    applyLighting(f, s);", index);
        }
        if (isGiven("lighting")) assign("lighting", "light =");
        if (isGiven("highlight")) assign("highlight", "highlight =");
        if (isGiven("fog")) assign("fog", "fog =");
    }

    // Writes all that `root` needs and the scope lacks. The stack is its own, for long chains.
    bool evaluate(Scope& scope, Wire root) {
        std::vector<std::pair<int, size_t>> stack;  // A unit, and the next of its wires.
        const auto visit = [&](Wire wire) {
            if (wire && !scope.outputs.contains(wire.unit)) stack.emplace_back(wire.unit, 0);
        };
        for (visit(root); !stack.empty();) {
            const auto [index, next] = stack.back();
            const Unit& unit = network_.units[index];
            if (unit.fault) return refuse(index, unit.fault->message);
            if (next < unit.wires.size()) {
                ++stack.back().second;
                if (!unit.type->inputs[next].perUv) visit(unit.wires[next]);
            } else if (writeUnit(scope, index)) {
                stack.pop_back();
            } else {
                return false;
            }
        }
        return true;
    }

    bool writeUnit(Scope& scope, int index) {
        const Unit& unit = network_.units[index];
        if (++evaluations_ > kMostEvaluations) return refuse(index, "the shader grows too large");
        if (unit.type->needsPixels && scope.forVertices) {
            return refuse(index, "it compares neighbouring pixels, so it cannot move a vertex");
        }
        std::vector<Expression> outputs(unit.type->outputs.size());
        if (unit.type->role == Role::Relay) {
            outputs[0] = argument(scope, index, 0);
        } else if (unit.type->role == Role::Parameter) {
            auto uniform = uniforms_.parameter(index);
            if (!uniform) return refuse(index, uniform.error().message);
            outputs[0] = std::move(*uniform);
        } else if (!writeCall(scope, index, outputs)) {
            return false;
        }
        for (size_t i = 0; i < outputs.size(); ++i) {
            const Output& port = unit.type->outputs[i];
            if (!port.channels.empty())
                outputs[i] = {outputs[0].text + "." + port.channels, port.type};
        }
        scope.outputs[index] = std::move(outputs);
        return true;
    }

    static Expression read(const Scope& scope, Wire wire) {
        return scope.outputs.at(wire.unit)[wire.output];
    }

    // With `keepScalar`, a single number is not spread over a vector: arithmetic does that itself.
    Expression argument(const Scope& scope, int index, int input, bool keepScalar = false) {
        const Unit& unit = network_.units[index];
        const Input& port = unit.type->inputs[input];
        const PortType wanted = network_.inputTypeOf(unit, input);
        const bool scalarWillDo = keepScalar && port.type == PortType::AnySize;
        if (unit.wires[input]) {
            const Expression given = read(scope, unit.wires[input]);
            return convert(
                given, scalarWillDo && sizeOf(given.type) == 1 ? PortType::Float : wanted, port);
        }
        if (!port.implied.empty() && !unit.values[input]) return {port.implied, wanted};
        if (port.isSpeed) return uniforms_.speed(index, input);

        const glm::vec4 numbers = port.numbersOf(unit.values[input]);
        const PortType type =
            scalarWillDo && numbers == glm::vec4(numbers.x) ? PortType::Float : wanted;
        const bool live =
            options_.liveValues && isNumeric(type) &&
            (uniforms_.liveCount() < kMostLiveValues || unit.node->id == options_.favouredNode);
        return live ? uniforms_.liveValue(index, input, wanted) : literalOf(numbers, type);
    }

    bool writeCall(Scope& scope, int index, std::vector<Expression>& outputs) {
        using Kind = NodeType::Argument::Kind;
        const Unit& unit = network_.units[index];
        const NodeType& type = *unit.type;
        if (type.isBuiltin && !type.expression.empty()) {
            const bool isArithmetic = type.expression.find_first_of("(?") == std::string::npos;
            Renames arguments;
            for (int i = 0; i < int(type.inputs.size()); ++i) {
                arguments[type.inputs[i].name] = argument(scope, index, i, isArithmetic).text;
            }
            outputs[0] = keep(scope, index, substitute(type.expression, arguments));
            return true;
        }

        const auto function = functionFor(scope, index);
        if (!function) return false;
        std::vector<std::string> arguments;
        for (const auto& [kind, port] : type.arguments) {
            if (kind == Kind::Output) {
                outputs[port] = {names_.claim(type.outputs[port].name),
                                 network_.typeOf({index, port})};
                scope.lines.add(
                    fmt::format("    {} {};", glslTypeOf(outputs[port].type), outputs[port].text),
                    index);
            }
            arguments.push_back(kind == Kind::Fragment ? "f"
                                : kind == Kind::Input  ? argument(scope, index, port).text
                                                       : outputs[port].text);
        }
        const std::string call = fmt::format("{}({})", *function, join(arguments, ", "));
        if (type.returns) {
            outputs[0] = keep(scope, index, call);
        } else {
            scope.lines.add("    " + call + ";", index);
        }
        return true;
    }

    // Puts a unit's first output in a variable, unless that would add nothing.
    Expression keep(Scope& scope, int index, const std::string& code) {
        const Unit& unit = network_.units[index];
        const PortType type = network_.typeOf({index, 0});
        const std::string label = toCamelCase(unit.node->label);
        if (label.empty() && isTrivial(code)) return {code, type};
        std::string& variable = scope.variables[code];
        if (variable.empty()) {
            variable = names_.claim(label.empty() ? unit.type->outputs[0].name : label);
            scope.lines.add(fmt::format("    {} {} = {};", glslTypeOf(type), variable, code),
                            index);
        }
        return {variable, type};
    }

    // The library's own function where that will do, or else a copy made to fit.
    std::optional<std::string> functionFor(const Scope& scope, int index) {
        const Unit& unit = network_.units[index];
        const NodeType& type = *unit.type;
        Renames renames;
        std::string wanted = type.id;
        if (unit.settled != PortType::Vec4 &&
            std::ranges::count(type.inputs, PortType::AnySize, &Input::type) > 0) {
            renames["vec4"] = glslTypeOf(unit.settled);
            wanted += toTitle(glslTypeOf(unit.settled));
        }
        if (!type.inputs.empty() && type.inputs[0].perUv && unit.wires[0]) {
            const auto source = sourceFunction(scope, index);
            if (!source) return {};
            renames["sampleSheet"] = *source;
            wanted += "Of" + toTitle(type.inputs[0].name);
        }
        if (type.isBuiltin && renames.empty()) return type.id;

        std::string& name = copies_[{&type, renames}];
        if (!name.empty()) return name;
        for (const Declaration& declaration : type.declarations) {
            for (const std::string& declared : declaration.names) {
                if (renames.contains(declared)) continue;
                std::erase(wanted, ' ');
                renames[declared] = names_.claim(declared == type.id ? wanted : declared);
            }
        }
        for (const Declaration& declaration : type.declarations) {
            functions_.add("");
            functions_.add(substitute(declaration.text, renames), index,
                           type.isBuiltin ? 0 : declaration.line);
        }
        return name = renames[type.id];
    }

    // What feeds the unit's first input, as a function that can stand in for sampleSheet.
    std::optional<std::string> sourceFunction(const Scope& caller, int index) {
        const Unit& unit = network_.units[index];
        const auto key = std::tuple(unit.wires[0], caller.forVertices, caller.depth);
        if (const auto found = sources_.find(key); found != sources_.end()) return found->second;
        if (caller.depth == kDeepestSource) {
            refuse(index, fmt::format("at most {} nodes that read their source at other UVs can "
                                      "follow one another",
                                      kDeepestSource));
            return {};
        }
        Scope scope{.forVertices = caller.forVertices, .depth = caller.depth + 1};
        scope.lines.add("    f.spriteUv += uv - f.uv;\n    f.uv = uv;", index);
        if (!evaluate(scope, unit.wires[0])) return {};
        scope.lines.add("    return " + argument(scope, index, 0).text + ";", index);
        const std::string name = names_.claim(unit.type->id + "Source");
        addFunction(fmt::format("vec4 {}(Fragment f, vec2 uv)", name), scope);
        return sources_[key] = name;
    }

    const Network& network_;
    const CompileOptions& options_;
    Uniforms uniforms_;
    Identifiers names_;
    Listing functions_;
    std::map<std::pair<const NodeType*, Renames>, std::string> copies_;
    std::map<std::tuple<Wire, bool, int>, std::string> sources_;
    int evaluations_ = 0;
    CompileError error_;
};

}  // namespace

tl::expected<Listing, CompileError> compileGraph(const Graph& graph, const Network& network,
                                                 const CompileOptions& options) {
    for (int index = 0; const Unit& unit : network.units) {
        if (unit.fault && unit.fault->kind == Fault::Kind::Loop) {
            return tl::unexpected(CompileError{index, unit.fault->message});
        }
        ++index;
    }
    return Compiler(network, options).run(graph);
}

CompileError traceError(const Listing& source, std::string_view name, const Error& error) {
    if (error.kind != Error::Kind::Source || error.places.empty())
        return {-1, std::string(split(error.message, '\n').front())};
    const Error::Place& place = error.places.front();
    if (place.file != name || place.line < 1 || place.line > int(source.origins.size()))
        return {-1, place.text()};
    const auto [unit, line] = source.origins[place.line - 1];
    return {unit, line ? fmt::format("line {}: {}", line, place.cause) : place.cause};
}

Result<std::string> graphToGlsl(const Json& json, const Path& folder) {
    TRY_ASSIGN(Graph graph, graphFromJson(json, folder));
    adoptNodesBeside(graph, folder);
    const Network network = buildNetwork(graph);
    auto source = compileGraph(graph, network);
    if (source) return std::move(source->text);
    const auto& [unit, message] = source.error();
    return unit < 0 ? fail("{}", message) : fail("{}: {}", network.units[unit].describe(), message);
}

std::string blameNodes(const Error& error, std::string_view name, const Json& json,
                       const Path& folder) {
    auto graph = graphFromJson(json, folder);
    if (!graph) return error.message;
    adoptNodesBeside(*graph, folder);
    const Network network = buildNetwork(*graph);
    const auto source = compileGraph(*graph, network);
    if (!source) return error.message;
    std::vector<std::string> lines;
    for (const Error::Place& place : error.places) {
        const auto [unit, cause] = traceError(*source, name, Error::inSource({place}));
        lines.push_back(
            unit < 0 ? place.text()
                     : fmt::format("{}: {}: {}", name, network.units[unit].describe(), cause));
    }
    return join(lines, "\n");
}

}  // namespace zoetrope
