// Controls made from parameters' declarations, for materials and crowds alike.
#pragma once

#include "model/document.h"

namespace zoetrope {

struct App;

// "hit_flash" gives "Hit flash".
[[nodiscard]] std::string titleOf(std::string_view name);

// The height of a crowd's or a scatter's sprites, where 0 stands for the frame's own.
bool heightRow(float& heightPx, int ownPx);

// Rows for values of the selected layer, which edit the document themselves.
class ParameterRows {
public:
    enum class Owner { Instance, Crowd };
    explicit ParameterRows(App& app, Owner owner = Owner::Instance) : app_(app), owner_(owner) {}

    // Its label is the parameter's name, less the words of its group.
    void row(const Parameter& parameter) const;
    // The row of the material's parameter of that name, if it has one.
    void row(std::string_view name) const;
    // Those in no group first, then each group in a fold.
    void groups(const std::vector<Parameter>& parameters) const;

private:
    [[nodiscard]] const Values& values() const;
    // With no value, the parameter goes back to its default.
    void set(const Parameter& parameter, std::optional<Value> value) const;
    void imageRow(const Parameter& parameter, const std::string& label) const;

    App& app_;
    Owner owner_;
};

}  // namespace zoetrope
