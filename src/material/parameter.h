// A material's declared parameters, and the values that users give them.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/color.h"
#include "platform/files.h"

namespace zoetrope {

// A speed is in cycles a second and reaches the shader as a phase in 0..1. A map is a sheet laid
// out like the main one; a texture is an image of its own.
enum class ParameterType { Float, Int, Bool, Vec2, Vec3, Vec4, Color, Speed, Map, Texture };
constexpr auto namesOf(ParameterType) {
    return std::array{"float", "int",   "bool",  "vec2", "vec3",
                      "vec4",  "color", "speed", "map",  "texture"};
}

[[nodiscard]] int componentsOf(ParameterType type);
[[nodiscard]] bool isImage(ParameterType type);
[[nodiscard]] std::string_view glslTypeOf(ParameterType type);

struct Value {
    // A map or texture takes an image, or a colour to stand in for one.
    enum class Kind { Number, Vec2, Vec3, Vec4, Color, Image };
    Kind kind = Kind::Number;
    glm::vec4 numbers{0};
    Path image;

    [[nodiscard]] static Value of(ParameterType type, glm::vec4 numbers);
    [[nodiscard]] static Value ofImage(Path path) { return {Kind::Image, {}, std::move(path)}; }
    bool operator==(const Value&) const = default;
};

using Values = std::map<std::string, Value, std::less<>>;

struct Parameter {
    std::string name;
    std::string uniform;
    ParameterType type = ParameterType::Float;
    Value initial;
    float min = 0;  // The slider's range. Typed values may pass it.
    float max = 1;
    bool hasRange = false;  // It was given, and not worked out from the default.
    std::string help;
    std::string group;
    std::string companion;  // Where this other parameter is given, the default is the next field.
    Value initialWithCompanion;
    bool isTiling = false;  // It says how often an image repeats across the frame.
    std::string file;       // Where it is declared.
    int line = 0;

    [[nodiscard]] bool accepts(const Value& value) const;
    [[nodiscard]] const Value& defaultGiven(const Values& values) const;
    // The one in `values` if it applies, or else the default.
    [[nodiscard]] const Value& valueIn(const Values& values) const;
};

[[nodiscard]] const Parameter* findParameter(const std::vector<Parameter>& parameters,
                                             std::string_view name);
// The names of those `values` that none of `parameters` takes.
[[nodiscard]] std::vector<std::string> strayValues(const std::vector<Parameter>& parameters,
                                                   const Values& values);

// Reads 0.5, true, 1,0,0, #ff8000 or a path, which starts from `folder`.
[[nodiscard]] Result<Value> parseValue(ParameterType type, std::string_view text,
                                       const Path& folder = {});
// As parseValue() reads it. A colour is in hex wherever that loses nothing.
[[nodiscard]] std::string formatValue(const Value& value);

[[nodiscard]] Result<void> checkParameterName(std::string_view name);
// Reads what follows #param:  TYPE NAME DEFAULT [range MIN MAX] [with OTHER DEFAULT] ["help"]
[[nodiscard]] Result<Parameter> parseParameter(std::string_view declaration, const Path& folder);

}  // namespace zoetrope
