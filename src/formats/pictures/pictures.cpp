// Picks the decoder from a file's first bytes.
#include "formats/pictures/pictures.h"

#include <algorithm>
#include <new>

#include "core/bytes.h"
#include "formats/pictures/stb.h"
#include "formats/pictures/unread_formats.h"

namespace zoetrope {
namespace {

using namespace std::string_view_literals;

struct Format {
    std::string_view signature;
    Result<Pictures> (*decode)(std::string_view bytes);
};

constexpr std::string_view kPngSignature = "\x89PNG";
constexpr std::array kFormats{
    Format{"GIF8?a", decodeGif},
    Format{"RIFF????WEBP", decodeWebp},
    Format{"????\xE0\xA5???????\0"sv, decodeAseprite},
    Format{"\xFF\xD8\xFF", decodeJpeg},
    Format{"BM??????????????\0\0"sv, decodeBmp},
    Format{"DDS ?\0\0\0"sv, decodeDds},
    Format{"8BPS\0"sv, decodePsd},
};

const Format* findFormat(std::string_view bytes) {
    const auto found = std::ranges::find_if(
        kFormats, [&](const Format& format) { return hasSignature(bytes, format.signature); });
    return found == kFormats.end() ? nullptr : &*found;
}

}  // namespace

void Pictures::keepProfile(std::string_view profile) {
    if (profile.size() <= kMaxProfileBytes) colorTags.setProfile(std::string(profile));
}

bool isPicture(std::string_view bytes) {
    return bytes.starts_with(kPngSignature) || findFormat(bytes) || explainUnreadFormat(bytes) ||
           isStbImage(bytes);
}

std::int64_t statedPngPixels(std::string_view bytes) {
    if (!bytes.starts_with(kPngSignature)) return 0;
    ByteReader header(bytes, std::endian::big, 16);
    const std::int64_t width = header.u32();
    const std::int64_t height = header.u32();
    return checkImageSize(width, height) ? width * height : 0;
}

Result<Pictures> decodePictures(std::string bytes) try {
    if (bytes.starts_with(kPngSignature)) return decodePng(std::move(bytes));
    if (const Format* format = findFormat(bytes)) return format->decode(bytes);
    if (const auto unread = explainUnreadFormat(bytes)) return fail(*unread);
    if (isStbImage(bytes)) return decodeTga(bytes);  // TGA has no signature.
    if (bytes.empty()) return fail("the file is empty");
    if (bytes.starts_with(kLfsPointer))
        return fail("this is a Git LFS pointer, not the file itself; run 'git lfs pull'");
    return fail("this is not a PNG, JPEG, BMP, TGA, DDS, GIF, WebP, Photoshop or Aseprite image");
} catch (const std::bad_alloc&) {
    return fail("there is not enough memory for the image");
}

Pictures stillPicture(Image image) {
    Pictures pictures;
    pictures.images.push_back(std::move(image));
    return pictures;
}

}  // namespace zoetrope
