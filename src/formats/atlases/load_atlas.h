// Makes a sheet of a descriptor and the files that it names.
#pragma once

#include "formats/atlases/atlas.h"

namespace zoetrope {

struct PageFile {
    std::optional<Path> path;
    std::optional<Path> passedOver;  // Another image that the descriptor could mean.
};

// The image that the descriptor names or, for the first page, the PNG that shares its name.
[[nodiscard]] PageFile findPage(const Path& descriptor, const Atlas& atlas, int page);

// `descriptor` is absolute and holds `bytes`. The error leaves naming it to the caller.
[[nodiscard]] Result<Sheet> loadAtlas(const Path& descriptor, std::string_view bytes);

}  // namespace zoetrope
