// The inspector's pages. panel_list.cpp says which panels are on each.
#pragma once

#include "ui/gui/icons.h"

namespace zoetrope {

struct Page {
    const char* name;
    const char* icon;  // Stands for the name where the inspector is too narrow for them all.
};

inline constexpr Page kAnimationPage{"Animation", icon::kMovie};
inline constexpr Page kMaterialPage{"Material", icon::kPalette};
inline constexpr Page kShapePage{"Shape", icon::kPath};
inline constexpr Page kLayoutPage{"Layout", icon::kMove};
inline constexpr Page kGraphPage{"Graph", icon::kGraph};

}  // namespace zoetrope
