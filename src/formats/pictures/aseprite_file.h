// The structure of an .aseprite file, as Aseprite's ase-file-specs.md gives it. Pixels stay
// packed, as views into the file's bytes.
#pragma once

#include <map>

#include "formats/clips.h"
#include "formats/pictures/blend.h"
#include "formats/slices.h"

namespace zoetrope::aseprite {

using Palette = std::array<Rgba, 256>;

constexpr int kNoGroup = -1;

struct Layer {
    bool shown = true;  // It is visible, and so is every group round it.
    bool background = false;
    bool isGroup = false;
    int group = kNoGroup;  // The group that is flattened with it, before joining the rest.
    LayerBlend blend = LayerBlend::Normal;
    float opacity = 1;
    std::uint32_t tileset = 0;
};

// Pixels, or in a tilemap 32-bit tile references, row by row.
struct Cells {
    glm::ivec2 size{0};
    std::string_view bytes;
    bool compressed = true;
};

struct TileMasks {
    std::uint32_t index, flipX, flipY, transpose;
};

struct Cel {
    glm::ivec2 originPx{0};
    float opacity = 1;
    int zIndex = 0;
    Cells cells;
    std::optional<TileMasks> tileMasks;  // Only in a tilemap.
};

struct Tileset {
    glm::ivec2 tilePx{0};
    std::uint32_t count = 0;
    std::string_view stream;  // The tiles, one below another.
};

struct CelFrame {
    Nanos duration = 0;
    std::map<int, Cel> cels;  // By layer.
    std::shared_ptr<const Palette> palette;
};

struct File {
    glm::ivec2 sizePx{0};
    int pixelBytes = 4;  // RGBA; 2 is grey and alpha, 1 an index.
    int clearIndex = 0;
    std::vector<Layer> layers;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<CelFrame> frames;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    ColorTags colorTags;
};

constexpr const char* kDamaged = "the Aseprite file is damaged or cut short";

// Every cel of the result belongs to a layer that is not a group, and links are resolved.
[[nodiscard]] Result<File> readChunks(std::string_view bytes);

}  // namespace zoetrope::aseprite
