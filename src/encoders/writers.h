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

// Tells the user when a format cannot hold what a source says about its colours. `held` is the part
// of `source` that it stores. Losing tags that mean sRGB is harmless.
inline void noticeLostColorTags(const ColorTags& source, const ColorTags& held,
                                std::string_view format, Notices& notices) {
    if (source.meansSrgb() || !held.meansSrgb()) return;
    notices.push_back(fmt::format(
        "{} cannot hold this source's colour profile, so its colours will look different; APNG "
        "and PNG keep it",
        format));
}

}  // namespace zoetrope
