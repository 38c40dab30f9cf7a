#include "assets/recipes.h"
#include "formats/load.h"

namespace zoetrope {

Result<SheetPtr> LoadSheet::make(Loader& loader) const {
    TRY(loader.proceed());
    loader.watch(files);
    TRY_ASSIGN(Sheet sheet, loadSheet(files));
    loader.watch(sheet.files);
    return std::make_shared<const Sheet>(std::move(sheet));
}

Result<SheetPtr> loadForAPass(Loader& loader, const LoadSheet& recipe) {
    constexpr size_t kQuickPixels = size_t(2048) * 2048;
    TRY_ASSIGN(SheetPtr sheet, loader.get(recipe));
    size_t pixels = 0;
    for (const ImagePtr& page : sheet->pages) pixels += page->pixels().size();
    if (pixels > kQuickPixels) TRY(loader.proceed());
    return sheet;
}

}  // namespace zoetrope
