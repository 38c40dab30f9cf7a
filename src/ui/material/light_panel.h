// The light's rows in the inspector, and its handles in the preview.
#pragma once

#include "material/template.h"
#include "model/document.h"

namespace zoetrope {

// Whether the Light section shows this parameter, so that the Material section need not.
[[nodiscard]] bool isLightParameter(const Template& material, std::string_view name);

// Point lights are placed from the canvas's corner and art from its centre, so an edit that grows
// the canvas from `beforePx` ends with this. Lights grow with it where the art has `spread` too.
void carryPointLights(Document& document, glm::vec2 beforePx, bool spread = false);

}  // namespace zoetrope
