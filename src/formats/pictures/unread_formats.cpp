#include "formats/pictures/unread_formats.h"

#include <array>

namespace zoetrope {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kSave = "save it as PNG";
constexpr std::string_view kExport = "export it as PNG";
constexpr std::string_view kOriginal = "open the image that it was made from, or convert it to PNG";
constexpr std::string_view kUnpack = "unpack it first";
constexpr std::string_view kFrames = "export its frames as PNG and open their folder";

struct Kind {
    std::string_view signature;
    std::string_view what;
    std::string_view advice;
    size_t offset = 0;
};

constexpr size_t kZipNameAt = 30;  // Of the first entry, whose content follows if it is stored.

// The first match counts, so a container comes after the formats that are built on it. Left out are
// cursors and version 0 of PCX, which start as a TGA may.
constexpr std::array kBinaryKinds{
    Kind{"II*\0"sv, "a TIFF image", kSave},
    Kind{"MM\0*"sv, "a TIFF image", kSave},
    Kind{"II+\0"sv, "a TIFF image", kSave},
    Kind{"MM\0+"sv, "a TIFF image", kSave},
    Kind{"????ftypavi", "an AVIF image", kSave},
    Kind{"????ftyphe", "a HEIC image", kSave},
    Kind{"????ftypm?f1", "a HEIC or AVIF image", kSave},
    Kind{"\xFF\x0A", "a JPEG XL image", kSave},
    Kind{"\0\0\0\x0CJXL "sv, "a JPEG XL image", kSave},
    Kind{"\0\0\0\x0CjP  "sv, "a JPEG 2000 image", kSave},
    Kind{"\xFF\x4F\xFF\x51", "a JPEG 2000 image", kSave},
    Kind{"qoif", "a QOI image", kSave},
    Kind{"v/1\x01", "an OpenEXR image", kSave},
    Kind{"\0\0\1\0"sv, "a Windows icon (ICO)", kSave},
    Kind{"icns", "a macOS icon (ICNS)", kSave},
    Kind{"\x0A\x02\x01", "a PCX image", kSave},
    Kind{"\x0A\x03\x01", "a PCX image", kSave},
    Kind{"\x0A\x05\x01", "a PCX image", kSave},
    Kind{"FORM????ILBM", "an IFF image", kSave},
    Kind{"FORM????PBM ", "an IFF image", kSave},

    Kind{"\xABKTX 11", "a KTX texture", kOriginal},
    Kind{"\xABKTX 20", "a KTX2 texture", kOriginal},
    Kind{"PVR\3", "a PVR texture", kOriginal},
    Kind{"PVR!", "a PVR texture", kOriginal, 44},
    Kind{"CCZ!", "a compressed cocos2d texture (CCZ)", kOriginal},
    Kind{"CCZp", "an encrypted cocos2d texture (CCZ)", kOriginal},
    Kind{"\x13\xAB\xA1\x5C", "an ASTC texture", kOriginal},
    Kind{"PKM ?0", "an ETC texture (PKM)", kOriginal},
    Kind{"sB?\0M\0"sv, "a Basis Universal texture", kOriginal},
    Kind{"GST2", "a texture that Godot has imported (CTEX)", kOriginal},
    Kind{"GDST", "a texture that Godot has imported (STEX)", kOriginal},
    Kind{"XNB", "compiled XNA or MonoGame content (XNB)", kOriginal},
    Kind{"UnityFS\0"sv, "a Unity asset bundle", kOriginal},
    Kind{"VTF\0"sv, "a Valve texture (VTF)", kOriginal},
    Kind{"BLP1", "a Blizzard texture (BLP)", kOriginal},
    Kind{"BLP2", "a Blizzard texture (BLP)", kOriginal},

    Kind{"gimp xcf ", "a GIMP document (XCF)", kExport},
    Kind{"CSFCHUNK", "a Clip Studio Paint document", kExport},
    Kind{"PDN3", "a Paint.NET document", kExport},
    Kind{"mimetypeapplication/x-kr", "a Krita document", kExport, kZipNameAt},
    Kind{"mimetypeimage/openraster", "an OpenRaster document", kExport, kZipNameAt},
    Kind{"mimetypeapplication/x-pixelorama", "a Pixelorama project", kExport, kZipNameAt},
    Kind{"data.json", "a Pixelorama project or another ZIP archive", kExport, kZipNameAt},
    Kind{"GCPF", "a Pixelorama project or another compressed Godot file", kExport},

    Kind{"PK\3\4", "a ZIP archive", kUnpack},
    Kind{"\x1F\x8B\x08", "a gzip archive", kUnpack},
    Kind{"7z\xBC\xAF", "a 7-Zip archive", kUnpack},
    Kind{"Rar!\x1A", "a RAR archive", kUnpack},

    Kind{"????ftypqt", "a QuickTime video (MOV)", kFrames},
    Kind{"????ftyp", "an MP4 video", kFrames},
    Kind{"\x1A\x45\xDF\xA3", "a WebM or Matroska video", kFrames},
    Kind{"RIFF????AVI ", "an AVI video", kFrames},
    Kind{"\x8AMNG", "an MNG animation", kFrames},
    Kind{"FWS", "a Flash movie (SWF)", kFrames},
    Kind{"CWS", "a Flash movie (SWF)", kFrames},
    Kind{"ZWS", "a Flash movie (SWF)", kFrames},
};

constexpr std::array kTextKinds{
    Kind{"%PDF-", "a PDF document", kExport},
    Kind{"<svg", "an SVG drawing", kExport},
    Kind{"#?RADIANCE", "a Radiance HDR image", kSave},
    Kind{"#?RGBE", "a Radiance HDR image", kSave},
    Kind{"P7\nWIDTH", "a Netpbm image (PAM)", kSave},
};

// A libGDX atlas starts with its page's name, which may well be "XNB_hero.png".
bool startsAsText(std::string_view bytes) {
    return std::ranges::none_of(bytes.substr(0, 64), [](unsigned char byte) {
        return byte < '\t' || (byte > '\r' && byte < ' ') || byte == 0xFF;
    });
}

// P1 to P6, white space, and then the width or a comment.
bool isNetpbm(std::string_view bytes) {
    if (bytes.size() < 4 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') return false;
    const size_t next = bytes.find_first_not_of(" \t\r\n", 2);
    if (next == 2 || next == std::string_view::npos) return false;
    const size_t afterWidth = bytes.find_first_not_of("0123456789", next);
    return bytes[next] == '#' ||
           (afterWidth > next && bytes.find_first_of(" \t\r\n", next) == afterWidth);
}

std::optional<Error> explainAmong(const auto& kinds, std::string_view bytes) {
    for (const Kind& kind : kinds) {
        if (hasSignature(bytes, kind.signature, kind.offset))
            return unreadFormat(kind.what, kind.advice);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Error> explainUnreadFormat(std::string_view bytes) {
    if (isNetpbm(bytes)) return unreadFormat("a Netpbm image (PNM)", kSave);
    if (auto error = explainAmong(kTextKinds, bytes)) return error;
    return startsAsText(bytes) ? std::nullopt : explainAmong(kBinaryKinds, bytes);
}

Error unreadFormat(std::string_view what, std::string_view advice) {
    return {fmt::format("this is {}, which Zoetrope does not read; {}", what, advice)};
}

}  // namespace zoetrope
