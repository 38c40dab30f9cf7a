// Finds the frames that the tags of Aseprite's JSON mean. Its exporter (doc_exporter.cpp) writes
// each tag's place in its own sprite's timeline, whatever it has left out, split or put before it.
#pragma once

#include "formats/atlases/atlas.h"

namespace zoetrope {

// As clipsOfTags(). Under "Split Layers", a tag gives a clip for each layer.
[[nodiscard]] Result<std::vector<Clip>> clipsOfAsepriteTags(Sheet& sheet, const AsepriteData& data);

}  // namespace zoetrope
