// Lossless animated WebP. libwebp compresses each frame, but the container is written here: its own
// animation encoder works on one thread and holds the whole file in memory.
#include <webp/encode.h>

#include "core/bytes.h"
#include "encoders/changed_frames.h"
#include "encoders/writers.h"

namespace zoetrope {
namespace {

constexpr size_t kRiffHeaderBytes = 12;
constexpr std::int64_t kLongestDelayMs = 0xffffff;
constexpr int kMostPlays = 0xffff;
constexpr size_t kLargestFileBytes = 0xfffffff6;

std::string chunk(std::string_view type, std::string_view data) {
    return std::string(type)
        .append(littleEndian(data.size(), 4))
        .append(data)
        .append(data.size() % 2, '\0');
}

std::string sizeFields(glm::ivec2 sizePx) {
    return littleEndian(sizePx.x - 1, 3) + littleEndian(sizePx.y - 1, 3);
}

std::string headerChunks(const Animation& animation) {
    constexpr int kAnimatedWithAlpha = 0x12, kHasProfile = 0x20;
    const std::string& profile = animation.colorTags.iccProfile;
    const int flags = kAnimatedWithAlpha | (profile.empty() ? 0 : kHasProfile);
    return chunk("VP8X", littleEndian(flags, 4) + sizeFields(animation.sizePx)) +
           (profile.empty() ? "" : chunk("ICCP", profile)) +
           chunk("ANIM",
                 littleEndian(0, 4) + littleEndian(std::min(animation.plays, kMostPlays), 2));
}

// The VP8L chunk of a still image of `rect`.
std::string compress(const Image& image, const RectPx& rect) {
    constexpr int kEffort = 1;  // Of 9. Higher takes several times as long to save a few percent.
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter memory;
    WebPMemoryWriterInit(&memory);
    bool done = WebPConfigInit(&config) && WebPConfigLosslessPreset(&config, kEffort);
    done = WebPPictureInit(&picture) && done;
    picture.use_argb = 1;
    picture.width = rect.size.x;
    picture.height = rect.size.y;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &memory;
    const std::uint8_t* pixels = &image.at(rect.origin.x, rect.origin.y).r;
    done = done && WebPPictureImportRGBA(&picture, pixels, image.sizePx().x * int(sizeof(Rgba))) &&
           WebPEncode(&config, &picture);
    std::string bytes;
    if (done) bytes.assign(memory.mem + kRiffHeaderBytes, memory.mem + memory.size);
    WebPPictureFree(&picture);
    WebPMemoryWriterClear(&memory);
    if (!done) throw std::bad_alloc();  // The size was checked, so nothing else can fail.
    return bytes;
}

std::string frameChunk(const Image& frame, const RectPx& changed, std::int64_t delayMs) {
    constexpr char kKeepAndReplace = 2;
    const glm::ivec2 halfOrigin = changed.origin / 2;  // A frame starts on even coordinates.
    const RectPx rect{halfOrigin * 2, changed.end() - halfOrigin * 2};
    return chunk("ANMF", littleEndian(halfOrigin.x, 3) + littleEndian(halfOrigin.y, 3) +
                             sizeFields(rect.size) + littleEndian(delayMs, 3) + kKeepAndReplace +
                             compress(frame, rect));
}

}  // namespace

Result<Notices> writeWebp(const Animation& animation, const Path& path) {
    if (std::max(animation.sizePx.x, animation.sizePx.y) > WEBP_MAX_DIMENSION) {
        return fail("{}: WebP holds at most {} pixels a side", path.string(), WEBP_MAX_DIMENSION);
    }
    const auto delays = wholeDelays(animation.times, kMillisecond, 1, kLongestDelayMs);
    TRY_ASSIGN(PendingFile file, PendingFile::create(path));
    TRY(file.write(chunk("RIFF", {})));
    size_t riffBytes = 0;
    const auto append = [&](const std::string& bytes) -> Result<void> {
        riffBytes += bytes.size();
        if (riffBytes > kLargestFileBytes) return fail("{}: WebP ends at 4 GB", path.string());
        return file.write(bytes);
    };
    TRY(append("WEBP" + headerChunks(animation)));

    const auto encode = [&](int index, const Image& frame, const RectPx& changed) {
        return frameChunk(frame, changed, delays[index].ticks);
    };
    TRY(writeChangedFrames(animation, delays, encode, append));
    TRY(file.writeAt(4, littleEndian(riffBytes, 4)));
    TRY(animation.progress(1));
    TRY(file.commit());
    Notices notices;
    noticeLostColorTags(animation.colorTags, {animation.colorTags.iccProfile}, "WebP", notices);
    return notices;
}

}  // namespace zoetrope
