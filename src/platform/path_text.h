// Paths as saved files hold them: UTF-8, with forward slashes, and relative so that a project
// moves.
#pragma once

#include "platform/files.h"

namespace zoetrope {

// Relative to `folder`, or absolute where that is empty. A name that JSON or another system would
// change, being no UTF-8 or holding a backslash, is written as "file:" and percent escapes.
[[nodiscard]] std::string pathToText(const Path& path, const Path& folder = {});
// Absolute. It also takes backslashes between folders, as people on Windows type them.
[[nodiscard]] Path pathFromText(std::string_view text, const Path& folder = {});

}  // namespace zoetrope
