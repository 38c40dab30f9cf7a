// The rows that rename a clip, choose its frames and time them.
#pragma once

#include "editor/editor.h"

namespace zoetrope {

// `before` is one of the clips of `layer`, which is selected.
void drawClipEditor(Editor& editor, const SceneLayer& layer, const Clip& before);

}  // namespace zoetrope
