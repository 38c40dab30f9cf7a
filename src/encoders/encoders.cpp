#include "encoders/encoders.h"

#include <array>

#include "core/text.h"
#include "encoders/writers.h"

namespace zoetrope {
namespace {

std::vector<Path> oneFile(const Path& path, int /*frameCount*/) {
    return {path};
}

using Timing = Encoder::Timing;

constexpr std::string_view kNumbered = "_%04d.png";
constexpr std::array kEncoders{
    Encoder{"GIF", ".gif", Timing::EachFrame, true, writeGif, oneFile, 50},
    Encoder{"Animated PNG", ".apng", Timing::EachFrame, true, writeApng, oneFile},
    Encoder{"WebP, lossless", ".webp", Timing::EachFrame, true, writeWebp, oneFile},
    Encoder{"MP4 video", ".mp4", Timing::EvenRate, false, writeMp4, oneFile},
    Encoder{"WebM video, with alpha", ".webm", Timing::EvenRate, false, writeWebm, oneFile},
    Encoder{"Numbered PNGs", kNumbered, Timing::None, false, writeNumberedPngs, numberedFiles},
    Encoder{"Sheet with JSON", ".png", Timing::EachFrame, true, writeBakedSheet, bakedSheetFiles},
};

}  // namespace

std::span<const Encoder> encoders() {
    return kEncoders;
}

Result<const Encoder*> encoderFor(const Path& path) {
    std::string ending = extensionOf(path);
    if (ending == ".png" && !numberedFiles(path, 1).empty()) ending = kNumbered;
    std::vector<std::string> endings;
    for (const Encoder& encoder : kEncoders) {
        if (encoder.ending == ending) return &encoder;
        endings.emplace_back(encoder.ending);
    }
    return fail("{}: the name must end in one of {}", path.string(), join(endings, " "));
}

}  // namespace zoetrope
