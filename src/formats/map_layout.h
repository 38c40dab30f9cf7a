// A map that was packed on its own has its frames in other places than the sheet that it lights.
#pragma once

#include "sheet/sheet.h"

namespace zoetrope {

// `map` on pages like those of `sheet`. Its frames, or those of the descriptor beside it, are
// paired with the sheet's by name; `standIn` fills what they leave open. A map without frames is
// taken to be laid out like the sheet already.
[[nodiscard]] Result<Sheet> layOutMap(const Sheet& map, const Sheet& sheet, Rgba standIn);

// The pages of a map at the size of the sheet's own, since tools often save maps smaller.
[[nodiscard]] std::vector<ImagePtr> fitPages(const Sheet& map, const Sheet& sheet);

}  // namespace zoetrope
