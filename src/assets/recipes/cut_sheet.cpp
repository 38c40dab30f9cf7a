#include <algorithm>

#include "assets/recipes.h"
#include "sheet/background.h"
#include "sheet/slice.h"

namespace zoetrope {
namespace {

// A recipe of its own, so that a change of grid or clips keys nothing again.
struct KeyOut {
    using Product = SheetPtr;
    LoadSheet plain;
    Rgba key;
    bool operator==(const KeyOut&) const = default;

    Result<SheetPtr> make(Loader& loader) const {
        TRY_ASSIGN(const SheetPtr loaded, loadForAPass(loader, plain));
        Sheet sheet = *loaded;
        for (ImagePtr& page : sheet.pages)
            page = std::make_shared<Image>(applyColorKey(*page, key));
        return std::make_shared<const Sheet>(std::move(sheet));
    }
};

Result<GridSpec> gridOf(const SheetSource& source, Loader& loader) {
    if (source.grid) return *source.grid;
    TRY_ASSIGN(const auto detection, loader.get(FindGrid{{source.files}}));
    return detection->grids.front();
}

void applyClipEdits(Sheet& sheet, const std::vector<ClipEdit>& edits) {
    if (edits.empty()) return;
    // By the names that the file gives them, whatever an earlier edit has renamed.
    std::map<std::string, size_t> places;
    for (size_t i = 0; i < sheet.clips.size(); ++i) places.emplace(sheet.clips[i].name, i);
    for (size_t i = 0; i < sheet.clips.size(); ++i) places.emplace(sheet.clips[i].formerName, i);
    for (const auto& [replaces, edited] : edits) {
        const auto place = replaces.empty() ? places.end() : places.find(replaces);
        Clip* original = place == places.end() ? nullptr : &sheet.clips[place->second];
        if (original) places.erase(place);
        Clip clip = edited;
        if (original && clip.frames.empty()) {
            clip.frames = original->frames;
            if (clip.durations.size() != clip.frames.size()) clip.durations = original->durations;
        }
        if (clip.durations.size() != clip.frames.size()) clip.durations.clear();
        // A clip that another grid has left behind comes back with that grid.
        if (clip.frames.empty() || std::ranges::max(clip.frames) >= int(sheet.frames.size()))
            continue;
        (original ? *original : sheet.clips.emplace_back()) = std::move(clip);
    }
}

}  // namespace

Result<SheetPtr> CutSheet::make(Loader& loader) const {
    const LoadSheet plain{source.files};
    TRY_ASSIGN(const SheetPtr whole,
               source.key ? loader.get(KeyOut{plain, *source.key}) : loader.get(plain));
    Result<Sheet> sheet = *whole;
    sheet->premultiplied |= source.premultiplied;
    if (whole->frames.empty()) {
        TRY_ASSIGN(const GridSpec spec, gridOf(source, loader));
        const Image& image = *whole->pages.front();
        sheet = fitGrid(spec, image.sizePx()).and_then([&](const Grid& grid) {
            return sliceGrid(*sheet, spec, source.order, findBackground(image, grid));
        });
        if (!sheet) return failIn(source.files.front().string(), sheet.error());
    }
    applyClipEdits(*sheet, source.clips);
    return std::make_shared<const Sheet>(std::move(*sheet));
}

}  // namespace zoetrope
