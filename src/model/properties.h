// The one table of what a user can set on the canvas, a layer or its material instance. From a row
// come the setting's member in the file, its option and help, its range and its control.
#pragma once

#include <functional>
#include <tuple>

#include "model/document.h"
#include "model/json_fields.h"

namespace zoetrope {

// What properties are read from and written to. Only the property's own owner need be there.
using Owners = std::tuple<Canvas*, Layer*, Instance*>;
using ConstOwners = std::tuple<const Canvas*, const Layer*, const Instance*>;

struct Property {
    enum class Owner { Canvas, Layer, Instance };
    // Other is for lists and records, which have no default option or control.
    enum class Type { Flag, Whole, Number, Pair, Size, Axes, Color, Choice, Text, Names, Other };

    // Where the value is kept; properties.cpp makes these.
    struct Storage {
        Owner owner = Owner::Layer;
        Type type = Type::Other;
        std::vector<std::string> choices;
        std::string uniform;  // Set where only the shader reads it.
        Json initial;         // Null where it starts unset.
        std::function<void(Fields&, const Property&, Owners)> pass;
    };

    struct Control {
        std::string section;  // Of the inspector, and the option's heading in the help.
        std::string label;
        const char* unit = "";
        Bounds track{0, 1};  // Of a slider. A typed value may go on to the limits.
        int decimals = 2;
        double curve = 1;                 // Above 1, the track has more room near 0.
        float step = 0.01f;               // Of a pair, for each pixel dragged.
        std::vector<std::string> titles;  // Of the choices, where their names will not do.
        bool custom = false;              // Its panel places it, or draws a better one.
    };

    // Its member in the file, after its group's and a dot. Rows of one group stand together.
    std::string name;
    Storage storage;
    Bounds limits;
    std::string option;       // Empty for none.
    std::string placeholder;  // What the help calls the option's value.
    std::string help;
    Control control;

    [[nodiscard]] std::string member() const { return name.substr(name.find('.') + 1); }
    // What users call it beside a material's parameters: layer.rotate, layer.scroll.tiling or
    // canvas.size. Empty for a row without help, which is no setting of theirs.
    [[nodiscard]] std::string keyName() const;
    // Values are as the file has them.
    [[nodiscard]] Json get(ConstOwners owners) const;
    // Fails for a value of another type, or outside the limits.
    [[nodiscard]] Result<void> set(Owners owners, const Json& value) const;
};

// In the file's order.
[[nodiscard]] const std::vector<Property>& properties();
// The name is one of the table's.
[[nodiscard]] const Property& property(std::string_view name);

// Reads or writes all that one owner has.
void passProperties(Fields& fields, Property::Owner owner, Owners owners);
// The layer's value of a property that has a uniform.
[[nodiscard]] glm::vec4 uniformValue(const Property& property, const Layer& layer);

// The parts that properties hold, which document_file.cpp describes.
void describe(Fields& fields, GridSpec& it);
void describe(Fields& fields, ClipEdit& it);
void describe(Fields& fields, PathPoint& it);
void describe(Fields& fields, Values& it);

}  // namespace zoetrope
