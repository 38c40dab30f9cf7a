// GIF, in two passes over the frames: one to learn their colours, and one to write them.
#include <bit>

#include "core/bytes.h"
#include "encoders/delays.h"
#include "encoders/gif/hard_alpha.h"
#include "encoders/gif/lzw.h"
#include "encoders/gif/patch.h"
#include "encoders/pipeline.h"
#include "encoders/writers.h"

namespace zoetrope {
namespace gif {
namespace {

constexpr Nanos kTick = 10 * kMillisecond;
constexpr int kFewestTicks = 2;  // Browsers play anything shorter as ten.
constexpr int kMostTicks = 0xffff;
constexpr int kMostRepeats = 0xffff;
constexpr size_t kKeptBytes = size_t{32} << 20;  // Frames that fit in this are drawn only once.
constexpr float kSurveyShare = 0.4f;

int indexBits(const Palette& palette) {
    return std::max(2, int(std::bit_width(palette.size())));
}

char tableFlags(const Palette& palette) {
    return char(0x80 | (indexBits(palette) - 1));
}

std::string colorTable(const Palette& palette) {
    std::string table(3, '\0');  // For kClear.
    for (const Rgba color : palette) table += littleEndian(packRgb(color), 3);
    table.resize(size_t{3} << indexBits(palette));
    return table;
}

std::string applicationExtension(std::string_view name, std::string_view data) {
    return std::string("\x21\xff\x0b").append(name) + subBlocks(data);
}

std::string header(const Animation& animation, const Palette& palette) {
    constexpr char kEightBitChannels = 0x70;
    std::string bytes =
        "GIF89a" + littleEndian(animation.sizePx.x, 2) + littleEndian(animation.sizePx.y, 2);
    bytes += {char(tableFlags(palette) | kEightBitChannels), kClear, 0};
    bytes += colorTable(palette);
    if (animation.plays != 1) {
        // Browsers play the repeats after the first pass, and take 0 as for ever.
        const int repeats = std::clamp(animation.plays - 1, 0, kMostRepeats);
        bytes += applicationExtension("NETSCAPE2.0", '\1' + littleEndian(repeats, 2));
    }
    if (const std::string& profile = animation.colorTags.iccProfile; !profile.empty())
        bytes += applicationExtension("ICCRGBG1012", profile);
    return bytes;
}

// A graphic control extension, an image descriptor and the pixels.
std::string frameBlocks(const Patch& patch, std::int64_t ticks, int widthPx,
                        const Palette& shared) {
    constexpr char kKeep = 1 << 2, kWipe = 2 << 2, kHasClear = 1;
    const Palette& palette = patch.frame->palette;
    const RectPx& rect = patch.rect;
    std::string bytes = "\x21\xf9\x04";
    bytes += char((patch.wipesAfter ? kWipe : kKeep) | kHasClear);
    bytes += littleEndian(ticks, 2);
    bytes += {kClear, 0, ','};
    for (const int value : {rect.origin.x, rect.origin.y, rect.size.x, rect.size.y}) {
        bytes += littleEndian(value, 2);
    }
    bytes += palette == shared ? std::string(1, '\0') : tableFlags(palette) + colorTable(palette);
    return bytes + compressPatch(patch, widthPx, indexBits(palette));
}

// Takes indexed frames in order. Each is written once the next is known.
class FrameWriter {
public:
    FrameWriter(PendingFile& file, const Animation& animation, std::span<const Delay> delays,
                const Palette& shared)
        : animation_(animation),
          delays_(delays),
          shared_(shared),
          compressing_(animation.sizePx,
                       [&file](const std::string& bytes) { return file.write(bytes); }) {}

    Result<void> add(const FramePtr& frame) {
        if (waiting_) TRY(writeWaiting(frame.get()));
        if (!first_) first_ = frame;
        waiting_ = frame;
        return {};
    }

    Result<void> finish() {
        // Not every decoder starts a loop from a clear picture.
        TRY(writeWaiting(animation_.plays != 1 ? first_.get() : nullptr));
        return compressing_.finish();
    }

private:
    Result<void> writeWaiting(const IndexedFrame* next) {
        last_ = std::make_shared<Patch>(makePatch(last_.get(), waiting_, next, animation_.sizePx));
        return compressing_.add([this, patch = last_, ticks = delays_[written_++].ticks] {
            return frameBlocks(*patch, ticks, animation_.sizePx.x, shared_);
        });
    }

    const Animation& animation_;
    std::span<const Delay> delays_;
    const Palette& shared_;
    size_t written_ = 0;
    FramePtr first_;
    FramePtr waiting_;
    std::shared_ptr<const Patch> last_;
    Pipeline<std::string> compressing_;
};

struct FirstPass {
    Survey survey;
    bool hadSoftAlpha = false;
    std::vector<Image> kept;  // The first few frames, with their alpha hardened.
};

Result<FirstPass> surveyFrames(const Animation& animation, std::span<const Delay> delays) {
    const size_t keep = kKeptBytes / sizeof(Rgba) / animation.sizePx.x / animation.sizePx.y;
    FirstPass pass;
    std::future<Image> surveying;
    const auto collect = [&] {
        if (!surveying.valid()) return;
        Image frame = surveying.get();
        if (pass.kept.size() < keep) pass.kept.push_back(std::move(frame));
    };
    for (size_t index = 0; index < delays.size(); ++index) {
        TRY(animation.progress(kSurveyShare * index / delays.size()));
        TRY_ASSIGN(Image frame, animation.draw(delays[index].frame));
        collect();
        surveying = std::async(std::launch::async, [&pass, frame = std::move(frame)]() mutable {
            pass.hadSoftAlpha |= hardenAlpha(frame);
            pass.survey.add(frame);
            return std::move(frame);
        });
    }
    collect();
    return pass;
}

Notices noticesFor(const FirstPass& pass, const ColorTags& colorTags, int framesLeftOut) {
    Notices notices;
    if (framesLeftOut > 0) {
        notices.push_back(fmt::format(
            "a GIF shows at most 50 frames a second, so {} left out; the length is unchanged",
            framesLeftOut == 1 ? "one was" : fmt::format("{} were", framesLeftOut)));
    }
    if (!pass.survey.eachFrameFits) {
        notices.emplace_back(
            "the colours were reduced to GIF's 255 and dithered; APNG and WebP keep them all");
    }
    if (pass.hadSoftAlpha) {
        notices.emplace_back(
            "a GIF's pixels are solid or clear, so soft edges became hard and translucent areas "
            "became dots; set a background, or export APNG or WebP");
    }
    noticeLostColorTags(colorTags, {colorTags.iccProfile}, "GIF", notices);
    return notices;
}

}  // namespace
}  // namespace gif

Result<Notices> writeGif(const Animation& animation, const Path& path) {
    using namespace gif;
    const auto delays = wholeDelays(animation.times, kTick, kFewestTicks, kMostTicks);
    TRY_ASSIGN(PendingFile file, PendingFile::create(path));
    TRY_ASSIGN(FirstPass pass, surveyFrames(animation, delays));
    const Indexer indexer(pass.survey);
    TRY(file.write(header(animation, indexer.sharedPalette())));

    FrameWriter writer(file, animation, delays, indexer.sharedPalette());
    Pipeline<FramePtr> indexing(animation.sizePx,
                                [&](const FramePtr& frame) { return writer.add(frame); });
    for (size_t index = 0; index < delays.size(); ++index) {
        TRY(animation.progress(kSurveyShare + (1 - kSurveyShare) * index / delays.size()));
        const bool isKept = index < pass.kept.size();
        TRY_ASSIGN(Image frame, isKept ? Result<Image>(std::move(pass.kept[index]))
                                       : animation.draw(delays[index].frame));
        TRY(indexing.add([&indexer, isKept, frame = std::move(frame)]() mutable {
            if (!isKept) hardenAlpha(frame);
            return std::make_shared<const IndexedFrame>(indexer.index(frame));
        }));
    }
    TRY(indexing.finish());
    TRY(writer.finish());
    TRY(file.write(";"));
    TRY(animation.progress(1));
    TRY(file.commit());
    return noticesFor(pass, animation.colorTags, animation.frameCount() - int(delays.size()));
}

}  // namespace zoetrope
