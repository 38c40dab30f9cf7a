#include "assets/recipes.h"
#include "formats/map_layout.h"

namespace zoetrope {

Result<SheetPtr> LayOutMap::make(Loader& loader) const {
    TRY_ASSIGN(const SheetPtr image, loadForAPass(loader, {{file}}));
    TRY_ASSIGN(const SheetPtr model, loader.get(sheet));
    TRY_ASSIGN(Sheet map, layOutMap(*image, *model, standIn));
    loader.watch(map.files);
    return std::make_shared<const Sheet>(std::move(map));
}

}  // namespace zoetrope
