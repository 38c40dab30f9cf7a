// WebP, still or animated. libwebp does the blending and disposal.
#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>

#include "core/bytes.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace {

constexpr const char* kDamaged = "the WebP image is damaged or cut short";

Result<Pictures> decodeStill(const WebPData& data, glm::ivec2 sizePx) {
    Image image(sizePx);
    if (!WebPDecodeRGBAInto(data.bytes, data.size, reinterpret_cast<std::uint8_t*>(image.row(0)),
                            image.pixels().size_bytes(), sizePx.x * 4)) {
        return fail(kDamaged);
    }
    return stillPicture(std::move(image));
}

Result<Pictures> decodeAnimation(const WebPData& data, glm::ivec2 sizePx) {
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info)) return fail(kDamaged);
    if (info.frame_count == 0) return fail(kDamaged);
    TRY(checkImageSize(info.canvas_width, info.canvas_height, info.frame_count));

    Pictures pictures{.plays = int(info.loop_count)};
    unsigned startMs = 0;
    while (WebPAnimDecoderHasMoreFrames(decoder.get())) {
        std::uint8_t* canvas = nullptr;
        int endMs = 0;
        if (!WebPAnimDecoderGetNext(decoder.get(), &canvas, &endMs)) return fail(kDamaged);
        Image& image = pictures.images.emplace_back(sizePx);
        std::memcpy(image.row(0), canvas, image.pixels().size_bytes());
        pictures.durations.push_back(browserDelay((unsigned(endMs) - startMs) * kMillisecond));
        startMs = endMs;
    }
    return pictures;
}

// The container's specification puts it straight after VP8X, which has a fixed size.
std::string_view findProfile(std::string_view bytes) {
    ByteReader in(bytes, std::endian::little, 12);
    if (in.take(4) != "VP8X") return {};
    in.take(14);
    return in.take(4) == "ICCP" ? in.take(in.u32()) : std::string_view();
}

}  // namespace

Result<Pictures> decodeWebp(std::string_view bytes) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    ByteReader riff(bytes, std::endian::little, 4);
    riff.take(riff.u32());
    if (riff.overran()) return fail(kDamaged);
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK) return fail(kDamaged);
    TRY(checkImageSize(features.width, features.height));
    const glm::ivec2 sizePx(features.width, features.height);
    auto pictures =
        features.has_animation ? decodeAnimation(data, sizePx) : decodeStill(data, sizePx);
    if (pictures) pictures->keepProfile(findProfile(bytes));
    return pictures;
}

}  // namespace zoetrope
