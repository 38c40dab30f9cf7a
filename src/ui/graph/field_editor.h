// Edits a value on its node: by dragging it, or in the popup that a click opens.
#pragma once

#include "ui/app.h"
#include "ui/graph/open_graph.h"

namespace zoetrope {

// The field's value once the pointer has gone `byPoints` to the right from where it was `start`.
[[nodiscard]] Value draggedValue(const Unit& unit, const Field& field, float start, float byPoints);

class FieldEditor {
public:
    void click(App& app, OpenGraph& open, const Hit& hit);
    void draw(OpenGraph& open, const Camera& camera);

private:
    void typeNumber(OpenGraph& open, const NodeShape& shape, const Field& field);

    Hit hit_;
    bool opening_ = false;
    std::string text_;
};

}  // namespace zoetrope
