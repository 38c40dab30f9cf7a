// Finds the files that go with another: a folder's, and those that a descriptor names.
#pragma once

#include <optional>
#include <vector>

#include "platform/files.h"

namespace zoetrope {

constexpr std::string_view kDescriptorExtensions = ".json .plist .xml .atlas .pack .txt .yy";

[[nodiscard]] bool isNamedAsDescriptor(const Path& path);

// In no order, and without hidden files. None where `folder` is not one.
[[nodiscard]] std::vector<Path> filesIn(const Path& folder);

// The file that a descriptor names: as written, then beside the descriptor, then in any case.
[[nodiscard]] std::optional<Path> findNamedFile(const Path& descriptor, std::string stated);

}  // namespace zoetrope
