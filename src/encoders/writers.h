// The functions behind the table of encoders. Each is in the file named after its format.
#pragma once

#include "encoders/animation.h"
#include "platform/files.h"

namespace zoetrope {

[[nodiscard]] Result<Notices> writeGif(const Animation& animation, const Path& path);
[[nodiscard]] Result<Notices> writeApng(const Animation& animation, const Path& path);
[[nodiscard]] Result<Notices> writeWebp(const Animation& animation, const Path& path);
[[nodiscard]] Result<Notices> writeMp4(const Animation& animation, const Path& path);
[[nodiscard]] Result<Notices> writeWebm(const Animation& animation, const Path& path);

[[nodiscard]] Result<Notices> writeNumberedPngs(const Animation& animation, const Path& pattern);
// None unless the file's name holds %d, or %04d and the like.
[[nodiscard]] std::vector<Path> numberedFiles(const Path& pattern, int frameCount);

[[nodiscard]] Result<Notices> writeBakedSheet(const Animation& animation, const Path& path);
[[nodiscard]] std::vector<Path> bakedSheetFiles(const Path& path, int frameCount);

}  // namespace zoetrope
