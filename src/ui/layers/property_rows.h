// The controls that the property table gives the selected layer's settings.
#pragma once

#include "editor/editor.h"
#include "model/properties.h"
#include "ui/gui/widgets.h"

namespace zoetrope {

// The row's slider, for a panel that has more to say about it.
[[nodiscard]] Slider sliderOf(const Property& row);
// Shows the default control, and gives the new value if the user changed it.
[[nodiscard]] std::optional<Json> propertyControl(Editor& editor, const Property& row);
// The same, and edits the document.
void propertyRow(Editor& editor, const Property& row);
// Those of a section that have a label and are not custom, each followed by `after`.
void propertyRows(Editor& editor, std::string_view section,
                  const std::function<void(const Property&)>& after = {});

}  // namespace zoetrope
