// Makes every pixel solid or clear, as a GIF needs, while smoke and glows stay visible.
#pragma once

#include "core/image.h"

namespace zoetrope::gif {

// A translucent area becomes a pattern that covers as much. An anti-aliased edge is cut at half
// instead, since a pattern would fray it. Returns whether any pixel was neither solid nor clear.
bool hardenAlpha(Image& frame);

}  // namespace zoetrope::gif
