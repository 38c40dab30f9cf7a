// Gives a loaded sheet its clips, from those that the file states or else from its frames' names.
#pragma once

#include "core/limits.h"
#include "sheet/sheet.h"

namespace zoetrope {

// For a frame without a duration among others that have one.
constexpr Nanos kUsualDuration = 100 * kMillisecond;
// Tags overlap, so a short file could otherwise ask for billions of entries.
constexpr std::int64_t kMaxTaggedFrames = 16LL * kMaxFrames;

// A run of a sprite's timeline, as Aseprite marks it.
struct Tag {
    std::string name;
    int first = 0;
    int last = 0;  // Included.
    Direction direction = Direction::Forward;
    int repeats = 0;
};

// A clip whose frames are listed by name, as Pixi gives them.
struct NamedFrames {
    std::string name;
    std::vector<std::string> frames;
};

// These two give clips without durations, and note in the sheet what does not fit it. The first is
// for a sheet whose frames are one whole timeline.
[[nodiscard]] Result<std::vector<Clip>> clipsOfTags(Sheet& sheet, const std::vector<Tag>& tags);
[[nodiscard]] std::vector<Clip> clipsOfLists(Sheet& sheet, const std::vector<NamedFrames>& lists);

// Leaves at least one clip, each with a name of its own, and every frame in one of them. The sheet
// has frames, which all have a duration or all have none.
void addClips(Sheet& sheet, std::vector<Clip> stated);
// Clips are picked by name, but Aseprite lets tags share one.
void makeNamesDistinct(std::vector<Clip>& clips);

}  // namespace zoetrope
