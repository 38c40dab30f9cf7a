// Whether a clip was drawn to loop.
#pragma once

#include "sheet/playlist.h"

namespace zoetrope {

// Whether going from the last step to the first changes the picture clearly more than any other
// step does. It looks at a few thousand places in each frame, however large.
[[nodiscard]] bool jumpsAtItsEnd(const Sheet& sheet, const Playlist& playlist);

}  // namespace zoetrope
