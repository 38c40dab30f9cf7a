// The light's rows in the inspector, and its handles in the preview.
#pragma once

#include "material/template.h"

namespace zoetrope {

// Whether the Light section shows this parameter, so that the Material section need not.
[[nodiscard]] bool isLightParameter(const Template& material, std::string_view name);

}  // namespace zoetrope
