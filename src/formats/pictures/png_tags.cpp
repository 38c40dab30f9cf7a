#include "formats/pictures/png_tags.h"

#include "core/inflate.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace {

// 0 for any other chunk.
size_t fixedBodyBytes(std::string_view type) {
    if (type == "cICP" || type == "gAMA") return 4;
    if (type == "cHRM") return 32;
    return type == "sRGB" ? 1 : 0;
}

// A name, a zero, the compression method and a zlib stream, which does not state its size.
std::string unpackProfile(std::string_view body) {
    const size_t nameEnd = body.find('\0');
    if (nameEnd == std::string_view::npos || nameEnd + 2 > body.size()) return {};
    for (const size_t room : {size_t{1} << 14, kMaxProfileBytes}) {
        std::vector<std::uint8_t> profile(room);
        if (const size_t size = inflate(body.substr(nameEnd + 2), profile))
            return {reinterpret_cast<const char*>(profile.data()), size};
    }
    return {};
}

}  // namespace

bool isColorTagChunk(std::string_view type) {
    return type == "iCCP" || fixedBodyBytes(type) > 0;
}

void readColorTagChunk(std::string_view type, std::string_view body, ColorTags& tags) {
    if (type == "iCCP") {
        tags.setProfile(unpackProfile(body));
    } else if (body.size() == fixedBodyBytes(type)) {
        tags.pngChunks.emplace_back(type, body);
    }
}

}  // namespace zoetrope
