#include "assets/recipes.h"

namespace zoetrope {

Result<FindGrid::Product> FindGrid::make(Loader& loader) const {
    TRY_ASSIGN(const SheetPtr sheet, loadForAPass(loader, image));
    return std::make_shared<const Detection>(
        detectGrid(*sheet->pages.front(), image.files.front().stem().string()));
}

}  // namespace zoetrope
