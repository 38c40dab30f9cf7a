// Changes to a layer's grid and clips that keep the rest of the layer in step.
#pragma once

#include "scene/scene.h"

namespace zoetrope {

// The user's grid, or else the one detected. The layer's sheet has a grid.
[[nodiscard]] GridSpec gridSpecOf(const SceneLayer& layer);
// Frames are numbered afresh, so whatever chose among the old ones is dropped.
void setGrid(Layer& layer, const std::optional<GridSpec>& grid);
// Renumbers the user's clips for cells that will be counted in `order`. `sheet` is still as the
// layer counts them now.
void keepCellsOfClips(Layer& layer, const Sheet& sheet, CellOrder order);

void playClip(Layer& layer, std::string name);
// From one frame of the sheet to another, in either order.
void playRun(Layer& layer, int from, int to);

// `base`, with a number after it if the sheet has a clip of that name.
[[nodiscard]] std::string freeClipName(const Sheet& sheet, const std::string& base);
// Makes a clip of what `shown` is playing, and plays it.
void addClip(Layer& layer, const SceneLayer& shown);
// Null where the clip is as the file has it.
[[nodiscard]] const ClipEdit* findClipEdit(const Layer& layer, std::string_view name);
// `after` takes the place of `before`, which is one of the sheet's clips as it now is.
void changeClip(Layer& layer, const Clip& before, const Clip& after);
// Deletes a clip that the user added, or gives one of the file's back as it was.
void dropClipEdit(Layer& layer, const std::string& name);

// Puts `found` wherever the document names `lost`, and looks beside it for others that are gone.
void relocate(Document& document, const Path& lost, const Path& found);

}  // namespace zoetrope
