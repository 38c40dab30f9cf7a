// GIF, read frame by frame with giflib.
#include <gif_lib.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "core/bytes.h"
#include "formats/pictures/patches.h"

namespace zoetrope {
namespace {

constexpr const char* kDamaged = "the GIF is damaged or cut short";
constexpr GraphicsControlBlock kNoControl{.TransparentColor = NO_TRANSPARENT_COLOR};

// What application extensions say about the whole file.
struct Extras {
    int plays = 1;
    std::string profile;
};

// Called with the file at the start of a frame's pixels, which it must read or skip.
using FrameVisitor = std::function<Result<void>(GifFileType&, const GraphicsControlBlock&)>;

int readBytes(GifFileType* gif, GifByteType* target, int size) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const size_t count = rest.copy(reinterpret_cast<char*>(target), size);
    rest.remove_prefix(count);
    return int(count);
}

// Without its length byte. Empty for the null that ends an extension.
std::string_view contentOf(const GifByteType* block) {
    if (!block) return {};
    return {reinterpret_cast<const char*>(block + 1), block[0]};
}

void readApplicationBlock(std::string_view application, std::string_view block, Extras& extras) {
    constexpr int kLoopCount = 1;
    if (application == "NETSCAPE2.0" || application == "ANIMEXTS1.0") {
        ByteReader in(block, std::endian::little);
        if (block.size() < 3 || in.u8() != kLoopCount) return;
        const int repeats = in.u16();  // Browsers play these after the first pass.
        extras.plays = repeats == 0 ? 0 : repeats + 1;
    } else if (application == "ICCRGBG1012" && extras.profile.size() <= kMaxProfileBytes) {
        extras.profile += block;
    }
}

bool readExtension(GifFileType& gif, GraphicsControlBlock& control, Extras& extras) {
    int code = 0;
    GifByteType* block = nullptr;
    if (!DGifGetExtension(&gif, &code, &block)) return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block) DGifExtensionToGCB(block[0], block + 1, &control);
    if (code == PLAINTEXT_EXT_FUNC_CODE) control = kNoControl;  // It was meant for this text.
    const std::string application(code == APPLICATION_EXT_FUNC_CODE ? contentOf(block) : "");
    while (block) {
        if (!DGifGetExtensionNext(&gif, &block)) return false;
        readApplicationBlock(application, contentOf(block), extras);
    }
    return true;
}

Result<Extras> visitFrames(std::string_view bytes, const FrameVisitor& visit) {
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        DGifOpen(&bytes, readBytes, nullptr),
        [](GifFileType* file) { DGifCloseFile(file, nullptr); });
    if (!gif) return fail(kDamaged);
    GraphicsControlBlock control = kNoControl;
    Extras extras;
    while (true) {
        // Some writers end a block twice, which giflib takes for an unknown record.
        while (bytes.starts_with('\0')) bytes.remove_prefix(1);
        GifRecordType record{};
        if (!DGifGetRecordType(gif.get(), &record)) break;
        if (record == TERMINATE_RECORD_TYPE) return extras;
        if (record == EXTENSION_RECORD_TYPE) {
            if (!readExtension(*gif, control, extras)) break;
        } else {
            if (!DGifGetImageHeader(gif.get())) break;
            TRY(visit(*gif, std::exchange(control, kNoControl)));
        }
    }
    return fail(kDamaged);
}

// A first pass that unpacks nothing, so that a file past the limits is refused at once.
Result<glm::ivec2> measure(std::string_view bytes) {
    glm::ivec2 sizePx{0};
    int count = 0;
    const auto skipFrame = [&](GifFileType& gif, const GraphicsControlBlock&) -> Result<void> {
        const GifImageDesc& frame = gif.Image;
        // As in browsers, the canvas grows to hold the first frame and clips the others.
        if (count++ == 0) {
            sizePx = {std::max(gif.SWidth, frame.Left + frame.Width),
                      std::max(gif.SHeight, frame.Top + frame.Height)};
        }
        TRY(checkImageSize(std::max(sizePx.x, frame.Width), std::max(sizePx.y, frame.Height),
                           count));
        for (GifByteType* block = nullptr; DGifGetCodeNext(&gif, &block);) {
            if (!block) return {};
        }
        return fail(kDamaged);
    };
    TRY(visitFrames(bytes, skipFrame));
    if (count == 0) return fail("the GIF has no frames");
    return sizePx;
}

Result<Image> readPixels(GifFileType& gif, int clearIndex) {
    const GifImageDesc& frame = gif.Image;
    const ColorMapObject* colors = frame.ColorMap ? frame.ColorMap : gif.SColorMap;
    if (!colors || frame.Width == 0 || frame.Height == 0) return fail(kDamaged);
    std::array<Rgba, 256> palette{};
    for (int i = 0; i < colors->ColorCount; ++i) {
        const GifColorType color = colors->Colors[i];
        if (i != clearIndex) palette[i] = {color.Red, color.Green, color.Blue, 255};
    }

    Image image({frame.Width, frame.Height});
    std::vector<GifPixelType> indices(frame.Width);
    // Each pass is its first row and its step.
    using Passes = std::vector<std::pair<int, int>>;
    for (const auto& [first, step] :
         frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < frame.Height; y += step) {
            if (!DGifGetLine(&gif, indices.data(), frame.Width)) return fail(kDamaged);
            std::ranges::transform(indices, image.row(y),
                                   [&](int index) { return palette[index]; });
        }
    }
    return image;
}

// Browsers clear to transparent, whatever background colour the file names.
Disposal disposalOf(const GraphicsControlBlock& control) {
    if (control.DisposalMode == DISPOSE_BACKGROUND) return Disposal::Clear;
    return control.DisposalMode == DISPOSE_PREVIOUS ? Disposal::Restore : Disposal::Keep;
}

}  // namespace

Result<Pictures> decodeGif(std::string_view bytes) {
    TRY_ASSIGN(const glm::ivec2 sizePx, measure(bytes));
    PatchedAnimation animation(sizePx);
    const auto addFrame = [&](GifFileType& gif,
                              const GraphicsControlBlock& control) -> Result<void> {
        TRY_ASSIGN(const Image image, readPixels(gif, control.TransparentColor));
        animation.add(image, {gif.Image.Left, gif.Image.Top},
                      {.disposal = disposalOf(control),
                       .duration = browserDelay(control.DelayTime * 10 * kMillisecond)});
        return {};
    };
    TRY_ASSIGN(const Extras extras, visitFrames(bytes, addFrame));
    Pictures pictures = animation.finish(extras.plays);
    pictures.keepProfile(extras.profile);
    return pictures;
}

}  // namespace zoetrope
