// Opens whatever a user brings. A file's content, not its name, gives its format.
#pragma once

#include <vector>

#include "sheet/sheet.h"

namespace zoetrope {

// Takes an image, an animated image, an atlas descriptor, an Aseprite file or a folder of numbered
// images; or several images, which become frames in natural order. A still image comes back as one
// page without frames, for a grid to slice. The error names the file and the cause.
[[nodiscard]] Result<Sheet> loadSheet(const std::vector<Path>& paths);

struct DescriptorSearch {
    std::optional<Path> found;            // The descriptor beside the image whose page it is.
    std::vector<std::string> complaints;  // Without one: why those that seem meant for it are not.
};

[[nodiscard]] DescriptorSearch searchDescriptors(const Path& image);
[[nodiscard]] inline std::optional<Path> findDescriptorFor(const Path& image) {
    return searchDescriptors(image).found;
}

// Lower case, with their dots, for file dialogs.
[[nodiscard]] std::vector<std::string_view> sheetExtensions();

}  // namespace zoetrope
