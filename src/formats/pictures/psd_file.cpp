#include "formats/pictures/psd_file.h"

#include "core/bytes.h"
#include "core/text.h"
#include "formats/pictures/unread_formats.h"

namespace zoetrope {
namespace {

constexpr const char* kCutShort = "the Photoshop document is cut short";
constexpr const char* kDamaged = "the Photoshop document's header is damaged";

struct Resources {
    std::string_view profile;
    std::string_view alphaIds;  // Four bytes for each channel after the colours.
    std::optional<int> clearIndex;
    bool hasComposite = true;
};

struct Layers {
    bool any = false;
    bool compositeHasAlpha = false;
};

ByteReader takeSection(ByteReader& in, bool wideLength = false) {
    return {in.take(in.number(wideLength ? 8 : 4)), std::endian::big};
}

tl::unexpected<Error> unread(std::string_view kind) {
    return fail(unreadFormat(fmt::format("a Photoshop document in {}", kind),
                             "change it to RGB with 8 bits a channel, or export it as PNG"));
}

Result<PsdColor> colorOf(int mode) {
    switch (mode) {
        case 0: return unread("Bitmap mode");
        case 1:
        case 8: return PsdColor::Grey;  // The specification has other programs show a duotone so.
        case 2: return PsdColor::Indexed;
        case 3: return PsdColor::Rgb;
        case 4: return PsdColor::Cmyk;
        case 7: return unread("Multichannel mode");
        case 9: return unread("Lab colour");
        default: return fail(kDamaged);
    }
}

Result<PsdFile> readHeader(ByteReader& in) {
    constexpr int kMostChannels = 56;
    PsdFile psd;
    in.take(4);
    const int version = in.u16();
    in.take(6);
    psd.channels = in.u16();
    const std::uint32_t height = in.u32();
    const std::uint32_t width = in.u32();
    const int depth = in.u16();
    const int mode = in.u16();
    if (in.overran()) return fail(kCutShort);
    TRY_ASSIGN(psd.color, colorOf(mode));
    if (depth == 32) return unread("32 bits a channel");
    psd.colorChannels = psd.color == PsdColor::Cmyk ? 4 : psd.color == PsdColor::Rgb ? 3 : 1;
    if ((version != 1 && version != 2) || (depth != 8 && depth != 16) ||
        psd.channels < psd.colorChannels || psd.channels > kMostChannels) {
        return fail(kDamaged);
    }
    TRY(checkImageSize(width, height));
    psd.sizePx = {width, height};
    psd.isLarge = version == 2;
    psd.sampleBytes = depth / 8;
    return psd;
}

Resources readResources(ByteReader in) {
    constexpr int kProfile = 1039, kClearIndex = 1047, kAlphaIds = 1053, kVersionInfo = 1057;
    Resources resources;
    while (!in.rest().empty()) {
        in.take(4);
        const int id = in.u16();
        in.take(in.u8() | 1);  // A name, which with its length byte is padded to an even size.
        ByteReader body = takeSection(in);
        if (in.overran()) break;
        const std::string_view bytes = body.rest();
        in.take(bytes.size() % 2);
        if (id == kProfile) resources.profile = bytes;
        if (id == kClearIndex && bytes.size() >= 2) resources.clearIndex = body.u16();
        if (id == kAlphaIds) resources.alphaIds = bytes;
        if (id == kVersionInfo && bytes.size() > 4) resources.hasComposite = bytes[4] != 0;
    }
    return resources;
}

bool hasWideLengthInPsb(std::string_view key) {
    return isAmong(key, "LMsk Lr16 Lr32 Layr Mt16 Mt32 Mtrn Alph FMsk lnk2 FEid FXid PxSD");
}

Layers readLayers(ByteReader in, bool isLarge) {
    Layers layers;
    const auto readCount = [&](ByteReader list) {
        const int count = list.i16();
        layers.any |= count != 0;
        layers.compositeHasAlpha |= count < 0;
    };
    readCount(takeSection(in, isLarge));
    if (!in.rest().starts_with("8B")) takeSection(in);  // The global mask, which some leave out.
    while (in.rest().starts_with("8B") && !in.overran()) {
        const bool markedWide = in.take(4) == "8B64";
        const std::string_view key = in.take(4);
        const ByteReader body = takeSection(in, isLarge && (markedWide || hasWideLengthInPsb(key)));
        if (key == "Layr" || key == "Lr16") readCount(body);
        layers.compositeHasAlpha |= key == "Mtrn" || key == "Mt16";
        // Writers differ in whether they pad to 2 bytes or 4.
        while (in.rest().starts_with('\0')) in.take(1);
    }
    return layers;
}

// A saved selection is an extra channel too, and would cut holes in the picture. Those have
// identifiers from 1; transparency has 0.
std::optional<int> findAlpha(const PsdFile& psd, const Resources& resources, const Layers& layers) {
    ByteReader ids(resources.alphaIds, std::endian::big);
    for (int channel = psd.colorChannels; channel < psd.channels; ++channel) {
        if (ids.u32() == 0 && !ids.overran()) return channel;
    }
    if (layers.compositeHasAlpha && psd.channels > psd.colorChannels) return psd.colorChannels;
    return std::nullopt;
}

}  // namespace

Result<PsdFile> readPsdFile(std::string_view bytes) {
    constexpr size_t kPaletteBytes = 768;
    ByteReader in(bytes, std::endian::big);
    TRY_ASSIGN(PsdFile psd, readHeader(in));
    psd.palette = takeSection(in).rest();
    const Resources resources = readResources(takeSection(in));
    const Layers layers = readLayers(takeSection(in, psd.isLarge), psd.isLarge);
    if (in.overran()) return fail(kCutShort);
    if (psd.color == PsdColor::Indexed && psd.palette.size() < kPaletteBytes) return fail(kDamaged);
    // Without layers, the composite is the document itself.
    if (layers.any && !resources.hasComposite) {
        return fail(
            "this Photoshop document holds only its layers, not the picture that they make; save "
            "it with Maximize Compatibility on, or export it as PNG");
    }
    psd.alphaChannel = findAlpha(psd, resources, layers);
    psd.clearIndex = resources.clearIndex;
    psd.profile = resources.profile;
    psd.composite = in.rest();
    return psd;
}

}  // namespace zoetrope
