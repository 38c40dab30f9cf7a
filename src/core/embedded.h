// The shaders, assets and fonts that the build puts inside the binary.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace zoetrope {

struct EmbeddedFile {
    std::string_view name;  // As in the repository: "shaders/materials/lit.glsl".
    std::string_view bytes;
};

[[nodiscard]] std::span<const EmbeddedFile> embeddedFiles();
[[nodiscard]] std::vector<EmbeddedFile> embeddedFilesUnder(std::string_view prefix);
[[nodiscard]] std::optional<std::string_view> embeddedFile(std::string_view name);

}  // namespace zoetrope
