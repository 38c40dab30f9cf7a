// Opens fixtures as a user would, through loadSheet(), and shows the results in failures.
#pragma once

#include "formats/fixtures.h"
#include "formats/load.h"
#include "support/scratch.h"

namespace zoetrope {

using Pixels = std::vector<Rgba>;
using Names = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;

inline Pixels pixelsOf(const Image& image) {
    return {image.pixels().begin(), image.pixels().end()};
}

inline Pixels framePixels(const Sheet& sheet, int frame) {
    return pixelsOf(restoreFrame(sheet, sheet.frames.at(frame)));
}

inline Names clipNames(const Sheet& sheet) {
    Names names;
    for (const Clip& clip : sheet.clips) names.push_back(clip.name);
    return names;
}

inline Names framesOf(const Sheet& sheet, size_t clip = 0) {
    Names names;
    for (const int frame : sheet.clips.at(clip).frames)
        names.push_back(sheet.frames.at(frame).name);
    return names;
}

inline std::vector<int> durationsMs(const Sheet& sheet) {
    std::vector<int> durations;
    for (const Nanos duration : sheet.clips.at(0).durations)
        durations.push_back(int(duration / kMillisecond));
    return durations;
}

class Opening : public testing::Test {
protected:
    Result<Sheet> tryOpen(const Bytes& bytes, const Path& name = "file") const {
        return loadSheet({scratch.write(name, bytes)});
    }
    Sheet open(const Bytes& bytes, const Path& name = "file") const {
        return must(tryOpen(bytes, name));
    }
    std::string refusal(const Bytes& bytes, const Path& name = "file") const {
        return errorOf(tryOpen(bytes, name));
    }

    Scratch scratch;
};

}  // namespace zoetrope
