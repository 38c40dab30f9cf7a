// What Assets can make. Each recipe's make() is in recipes/, in the file that is named after it.
#pragma once

#include "assets/assets.h"
#include "material/template.h"
#include "model/document.h"
#include "sheet/detect.h"

namespace zoetrope {

using SheetPtr = std::shared_ptr<const Sheet>;

// As loadSheet() gives it.
struct LoadSheet {
    using Product = SheetPtr;
    std::vector<Path> files;
    Result<Product> make(Loader& loader) const;
    bool operator==(const LoadSheet&) const = default;
};

// For a still image.
struct FindGrid {
    using Product = std::shared_ptr<const Detection>;
    LoadSheet image;
    Result<Product> make(Loader& loader) const;
    bool operator==(const FindGrid&) const = default;
};

// Keyed, sliced, and with the user's clips.
struct CutSheet {
    using Product = SheetPtr;
    SheetSource source;
    Result<Product> make(Loader& loader) const;
    bool operator==(const CutSheet&) const = default;
};

// The map in `file`, laid out like a sheet that has frames of its own.
struct LayOutMap {
    using Product = SheetPtr;
    Path file;
    LoadSheet sheet;
    Rgba standIn;
    Result<Product> make(Loader& loader) const;
    bool operator==(const LayOutMap&) const = default;
};

// What a map of motion vectors does not say: how far its vectors reach, and which way is up. It
// fails where no values do clearly better than a plain fade, as with the map of another sheet.
struct FitMotion {
    struct Product {
        float strength = 0;  // In frame sizes. Below 0 where more red means left.
        bool flipGreen = false;
    };
    SheetPtr sheet;
    SheetPtr map;
    std::vector<int> frames;  // Each is to slide onto the next.
    Result<Product> make(Loader& loader) const;
    bool operator==(const FitMotion&) const = default;
};

// The document's own template of that name, or else a built-in one, or a file of GLSL or a graph.
struct BuildTemplate {
    using Product = TemplatePtr;
    explicit BuildTemplate(std::string wanted, const Document& document = {});
    std::string name;
    std::optional<OwnTemplate> own;
    Result<Product> make(Loader& loader) const;
    bool operator==(const BuildTemplate&) const = default;
};

// For a recipe that goes over all of a sheet's pixels, which holds up the window if they are many.
[[nodiscard]] Result<SheetPtr> loadForAPass(Loader& loader, const LoadSheet& recipe);

}  // namespace zoetrope
