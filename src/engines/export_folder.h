// Writes a shader export into a folder, and keeps a record there of what it wrote.
#pragma once

#include "engines/shader_export.h"
#include "platform/overwrites.h"

namespace zoetrope {

// Refuses a folder in which it would replace a file that `scene` is made from.
[[nodiscard]] Result<Overwrites> planFolder(const ShaderExport& exported, const Scene& scene,
                                            const Path& folder);
// Writes every file or none.
[[nodiscard]] Result<void> writeFolder(const ShaderExport& exported, const Scene& scene,
                                       const Path& folder, bool force);

}  // namespace zoetrope
