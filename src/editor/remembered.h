// The settings of a sheet that was opened on its own, which come back without being saved.
#pragma once

#include "model/document.h"

namespace zoetrope {

// Whether they differ at most in what sliders and switches set, which is all that is remembered.
[[nodiscard]] bool sameContents(const Document& a, const Document& b);

// For the one layer of `fresh`. They are found again after its file or folder was moved or renamed.
[[nodiscard]] std::optional<Document> recallSettings(const Path& stateFolder,
                                                     const Document& fresh);
// Keeps what changed from `before` to `after`. Whatever else is remembered stays, so that neither
// another window's clips nor those that options hid are lost.
void rememberChanges(const Path& stateFolder, const Document& before, const Document& after);

}  // namespace zoetrope
