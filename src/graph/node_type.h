// What a kind of node takes and gives, read from a GLSL function and the @ lines above it.
#pragma once

#include <memory>

#include "material/glsl_text.h"
#include "material/parameter.h"

namespace zoetrope {

// The last two take their type from what is linked: a number of any size, or anything at all.
enum class PortType { Float, Vec2, Vec3, Vec4, Bool, Matrix, Map, Texture, AnySize, Any };
constexpr auto namesOf(PortType) {
    return std::array{"float",  "vec2", "vec3",    "vec4",     "bool",
                      "matrix", "map",  "texture", "any size", "anything"};
}

[[nodiscard]] bool isNumeric(PortType type);
// How many numbers it holds: 1 for all but the vectors.
[[nodiscard]] int sizeOf(PortType type);
[[nodiscard]] PortType numberOfSize(int size);
[[nodiscard]] PortType portTypeOf(const Value& value);
[[nodiscard]] std::string_view glslTypeOf(PortType type);
[[nodiscard]] bool converts(PortType from, PortType to);

struct Input {
    std::string name;
    PortType type = PortType::Float;
    std::string help;
    glm::vec4 initial{0};  // It also fills in what a shorter vector lacks.
    std::optional<std::pair<float, float>> range;
    bool isColor = false;
    bool isSpeed = false;  // Its value is in cycles a second, and a link brings a phase.
    std::string implied;   // The GLSL that feeds it while it has no link or value.
    bool perUv = false;    // The node evaluates it at UVs of its own, in place of sampleSheet.

    // Whether it has a value to type in while it has no link.
    [[nodiscard]] bool takesValue() const;
    // `value` widened to four numbers, or the default for null.
    [[nodiscard]] glm::vec4 numbersOf(const Value* value) const;
};

struct Output {
    std::string name;
    PortType type = PortType::Float;
    std::string channels;  // Such as "rgb": it is that part of the last output that has none.
};

struct NodeType {
    // The compiler knows each role but the first, which is plain GLSL.
    enum class Role { Function, Parameter, Output, Relay, Subgraph, Comment, Unknown };
    struct Argument {
        enum class Kind { Fragment, Input, Output };
        Kind kind;
        int index = 0;
    };

    Role role = Role::Function;
    std::string id;  // What files call it: the function's name.
    std::string name;
    std::string category;
    std::string description;
    std::string keywords;
    std::vector<Input> inputs;
    std::vector<Output> outputs;

    std::vector<Declaration> declarations;  // The node's own function is the last.
    std::vector<Argument> arguments;
    bool returns = false;  // The first output is what the function returns.
    bool isBuiltin = false;
    bool needsPixels = false;  // It compares neighbouring pixels, which a vertex does not have.
    std::string expression;    // The whole of a function that is short enough to write in place.

    // -1 where there is none.
    [[nodiscard]] int findInput(std::string_view port) const;
    [[nodiscard]] int findOutput(std::string_view port) const;
};

using NodeTypePtr = std::shared_ptr<const NodeType>;

// docs/graphs.md describes the @ lines. Errors read "FILE:LINE: cause".
[[nodiscard]] Result<NodeType> parseNodeType(std::string_view source, const std::string& file);

}  // namespace zoetrope
