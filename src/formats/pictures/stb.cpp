#include "formats/pictures/stb.h"

#include <algorithm>
#include <climits>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace zoetrope {
namespace {

// The longest run of a TGA is 128 pixels in two bytes.
constexpr std::int64_t kMostPixelsPerByte = 64;

// stb_image pads a file that is cut short with zeros and reports success, so its reads are watched.
struct Source {
    std::string_view rest;
    const char* lookAhead = nullptr;  // Its own buffer, which it always asks to have filled.
    bool overran = false;

    static int read(void* self, char* target, int size) {
        auto& source = *static_cast<Source*>(self);
        if (!source.lookAhead) source.lookAhead = target;
        const int count = int(source.rest.copy(target, size));
        source.rest.remove_prefix(count);
        if (count < (target == source.lookAhead ? 1 : size)) source.overran = true;
        return count;
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<Source*>(self)->rest;
        rest.remove_prefix(std::min(size_t(count), rest.size()));
    }
    static int ended(void* self) { return static_cast<Source*>(self)->rest.empty(); }
};

bool readSize(std::string_view bytes, glm::ivec2& sizePx) {
    return stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                 int(std::min<size_t>(bytes.size(), INT_MAX)), &sizePx.x, &sizePx.y,
                                 nullptr);
}

}  // namespace

bool isStbImage(std::string_view bytes) {
    glm::ivec2 sizePx;
    return readSize(bytes, sizePx);
}

Result<Image> decodeStbImage(std::string_view bytes) {
    glm::ivec2 sizePx;
    if (!readSize(bytes, sizePx)) {
        return fail("the image is damaged, or of a rare kind; save it as PNG");
    }
    const std::int64_t height = std::abs(std::int64_t{sizePx.y});  // Negative in a top-down BMP.
    TRY(checkImageSize(sizePx.x, height));
    if (sizePx.x * height > kMostPixelsPerByte * std::ssize(bytes)) {
        return fail("the image is cut short");
    }
    Source source{bytes};
    const stbi_io_callbacks callbacks{Source::read, Source::skip, Source::ended};
    void* pixels = stbi_load_from_callbacks(&callbacks, &source, &sizePx.x, &sizePx.y, nullptr, 4);
    if (!pixels) return fail("the image is damaged or cut short ({})", stbi_failure_reason());
    Image image(sizePx, pixels);
    if (source.overran) return fail("the image is cut short");
    return image;
}

}  // namespace zoetrope
