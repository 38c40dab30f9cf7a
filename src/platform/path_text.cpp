#include "platform/path_text.h"

#include <algorithm>
#include <charconv>

namespace zoetrope {
namespace {

constexpr std::string_view kEscaped = "file:";

std::string escapedIfNeeded(const std::string& text) {
    if (decodeText(text).value_or("") == text && text.find('\\') == std::string::npos &&
        !text.starts_with(kEscaped))
        return text;
    std::string escaped(kEscaped);
    for (const char letter : text) {
        const bool isPlain = (letter & 0x80) == 0 && letter != '\\' && letter != '%';
        escaped += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", std::uint8_t(letter));
    }
    return escaped;
}

std::string unescaped(std::string_view text) {
    std::string plain;
    for (size_t at = 0; at < text.size(); ++at) {
        auto byte = std::uint8_t(text[at]);
        if (byte == '%' && at + 2 < text.size()) {
            std::from_chars(&text[at + 1], &text[at + 1] + 2, byte, 16);
            at += 2;
        }
        plain += char(byte);
    }
    return plain;
}

bool isThere(const Path& path) {
    std::error_code missing;
    return std::filesystem::exists(path, missing);
}

// Through a link, ".." leads out of the folder that the link points to. 0.2.0 counted from the
// link.
Path locate(const Path& relative, const Path& folder) {
    Path asSpelt = absolutePath(relative, folder);
    if (relative.empty() || *relative.begin() != ".." || isBuiltin(folder)) return asSpelt;
    Path onDisk = absolutePath(relative, resolvedPath(folder));
    const bool speltServes =
        isThere(onDisk) ? resolvedPath(asSpelt) == resolvedPath(onDisk) : isThere(asSpelt);
    return speltServes ? asSpelt : onDisk;
}

}  // namespace

std::string pathToText(const Path& path, const Path& folder) {
    if (isBuiltin(path) || folder.empty()) return escapedIfNeeded(path.generic_string());
    Path relative = path.lexically_relative(folder);
    if (!relative.empty() && *relative.begin() == "..") {
        const Path realFolder = resolvedPath(folder);
        if (resolvedPath(absolutePath(relative, realFolder)) != resolvedPath(path))
            relative =
                (resolvedPath(path.parent_path()) / path.filename()).lexically_relative(realFolder);
    }
    return escapedIfNeeded((relative.empty() ? path : relative).generic_string());
}

Path pathFromText(std::string_view text, const Path& folder) {
    std::string name(text);
    if (text.starts_with(kEscaped))
        name = unescaped(text.substr(kEscaped.size()));
    else
        std::ranges::replace(name, '\\', '/');
    // 0.2.0 wrote every name as it was.
    const bool meansItself = name != text && isThere(locate(text, folder));
    return locate(meansItself ? text : name, folder);
}

}  // namespace zoetrope
