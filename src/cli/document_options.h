// The options that set up a document, which every command that takes a FILE shares.
#pragma once

#include "assets/recipes.h"
#include "cli/arguments.h"

namespace zoetrope {

// Each with the heading that it stands under in the help.
[[nodiscard]] std::vector<std::pair<std::string, OptionHelp>> documentOptionHelp();

// Whether the options ask for a grid, and so for the image itself and not an atlas beside it.
[[nodiscard]] bool asksForGrid(const Arguments& arguments);

// The layer that options apply to: the one that --layer names, or else the last listed.
[[nodiscard]] Result<int> chosenLayer(const Arguments& arguments, const Document& document);

// Lays the options over `document`. Every error is one of the command line, and names its option.
[[nodiscard]] Result<void> applyOptions(const Arguments& typed, Document& document, Assets& assets);

}  // namespace zoetrope
