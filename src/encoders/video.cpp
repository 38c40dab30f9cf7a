// MP4 and WebM, by feeding raw frames to ffmpeg.
#include <algorithm>

#include "core/text.h"
#include "encoders/writers.h"
#include "platform/child_process.h"

namespace zoetrope {
namespace {

struct Codec {
    std::string_view options;
    bool keepsAlpha;
};

constexpr Codec kH264{
    "-c:v libx264 -preset fast -crf 16 -pix_fmt yuv420p -movflags +faststart -f mp4", false};
constexpr Codec kVp9{
    "-c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -row-mt 1 -pix_fmt yuva420p -f webm", true};

std::vector<std::string> ffmpegArguments(const Codec& codec, glm::ivec2 sizePx, double rate,
                                         const Path& output) {
    // Without -xerror, ffmpeg exits with 0 when a full disk cuts off the file's end.
    // Players guess the colour matrix from the picture's size unless it is stated. From 7.1,
    // ffmpeg takes the primaries and transfer from the frames, and ignores the output's options.
    const std::string options = fmt::format(
        "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgba -video_size {}x{} -framerate {:.9g} "
        "-i pipe:0 -vf scale=out_color_matrix=bt709:flags=area+accurate_rnd,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv "
        "-colorspace bt709 "
        "-color_primaries bt709 -color_trc iec61966-2-1 -color_range tv {}",
        sizePx.x, sizePx.y, rate, codec.options);
    const auto words = split(options, ' ');
    std::vector<std::string> arguments(words.begin(), words.end());
    arguments.push_back("file:" + output.string());
    return arguments;
}

// Repeats the last column and row, where a black line would show.
Image padded(Image frame, glm::ivec2 sizePx) {
    const glm::ivec2 inner = frame.sizePx();
    if (inner == sizePx) return frame;
    Image result(sizePx);
    copyPixels(frame, frame.bounds(), result, {0, 0});
    copyPixels(frame, {{inner.x - 1, 0}, {1, inner.y}}, result, {inner.x, 0});
    copyPixels(result, {{0, inner.y - 1}, {sizePx.x, 1}}, result, {0, inner.y});
    return result;
}

// Returns whether any pixel was not opaque.
bool flattenOntoBlack(Image& frame) {
    bool translucent = false;
    for (Rgba& pixel : frame.pixels()) {
        if (pixel.a == 255) continue;
        pixel = overBlack(pixel);
        translucent = true;
    }
    return translucent;
}

// Colour is stored once for 2x2 pixels and spread a little further by players, so the black under
// clear pixels would dull a sprite's edge. Those near it take the edge's colour instead.
void extendEdgeColors(Image& frame) {
    const glm::ivec2 last = frame.sizePx() - 1;
    std::vector<glm::ivec2> edge;
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            if (frame.at(x, y).a == 0) continue;
            if (frame.at(std::max(x - 1, 0), y).a == 0 || frame.at(x, std::max(y - 1, 0)).a == 0 ||
                frame.at(std::min(x + 1, last.x), y).a == 0 ||
                frame.at(x, std::min(y + 1, last.y)).a == 0) {
                edge.emplace_back(x, y);
            }
        }
    }
    for (const int reachPx : {2, 1}) {  // The nearer colour is laid last.
        for (const glm::ivec2& at : edge) {
            const Rgba color = frame.at(at.x, at.y);
            const RectPx around =
                intersect({at - reachPx, glm::ivec2(2 * reachPx + 1)}, frame.bounds());
            for (int y = around.origin.y; y < around.end().y; ++y) {
                for (Rgba& pixel : std::span(&frame.at(around.origin.x, y), around.size.x)) {
                    if (pixel.a == 0) pixel = {color.r, color.g, color.b, 0};
                }
            }
        }
    }
}

Result<Notices> writeVideo(const Animation& animation, const Path& path, const Codec& codec) {
    const auto named = [&](const Error& error) {
        return Error{fmt::format("cannot write the video {}: {}", path.string(), error.message)};
    };
    const glm::ivec2 sizePx = (animation.sizePx + 1) / 2 * 2;
    const int count = animation.frameCount();
    const double rate = count / toSeconds(animation.times.back());
    TRY_ASSIGN(PendingFile file, PendingFile::create(path));
    ChildProcess ffmpeg;
    TRY(ffmpeg.start(ffmpegArguments(codec, sizePx, rate, file.temporaryPath())).map_error(named));

    bool flattened = false;
    for (int index = 0; index < count; ++index) {
        TRY(animation.progress(float(index) / count));
        TRY_ASSIGN(Image frame, animation.draw(index));
        frame = padded(std::move(frame), sizePx);
        if (codec.keepsAlpha) {
            extendEdgeColors(frame);
        } else {
            flattened |= flattenOntoBlack(frame);
        }
        TRY(ffmpeg.write(std::as_bytes(frame.pixels())).map_error(named));
    }
    TRY(ffmpeg.finish().map_error(named));
    TRY(animation.progress(1));
    TRY(file.commit());

    Notices notices;
    if (sizePx != animation.sizePx) {
        notices.push_back(fmt::format("video needs an even size, so {}x{} was padded to {}x{}",
                                      animation.sizePx.x, animation.sizePx.y, sizePx.x, sizePx.y));
    }
    if (flattened) {
        notices.emplace_back(
            "MP4 has no transparency, so the background is black; set another, or export WebM");
    }
    noticeLostColorTags(animation.colorTags, {}, "video", notices);
    return notices;
}

}  // namespace

Result<Notices> writeMp4(const Animation& animation, const Path& path) {
    return writeVideo(animation, path, kH264);
}

Result<Notices> writeWebm(const Animation& animation, const Path& path) {
    return writeVideo(animation, path, kVp9);
}

}  // namespace zoetrope
