#include "core/embedded.h"

namespace zoetrope {

std::vector<EmbeddedFile> embeddedFilesUnder(std::string_view prefix) {
    std::vector<EmbeddedFile> found;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name.starts_with(prefix)) found.push_back(file);
    }
    return found;
}

std::optional<std::string_view> embeddedFile(std::string_view name) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name == name) return file.bytes;
    }
    return {};
}

}  // namespace zoetrope
