// The small JSON files in which the window keeps what it can do without.
#pragma once

#include "core/json.h"
#include "platform/files.h"

namespace zoetrope {

// Null where it is missing or damaged.
[[nodiscard]] inline Json readKept(const Path& folder, const Path& name) {
    if (folder.empty()) return {};
    return readTextFile(folder / name).and_then(Json::parse).value_or(Json());
}

inline void keep(const Path& folder, const Path& name, const Json& json) {
    if (!folder.empty()) (void)writeFile(folder / name, json.dump());
}

}  // namespace zoetrope
