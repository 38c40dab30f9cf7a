#include "formats/clips.h"

#include <algorithm>
#include <unordered_map>

#include "formats/frame_names.h"

namespace zoetrope {
namespace {

void addClipsFromNames(Sheet& sheet) {
    for (Clip& group : groupByName(sheet.frames)) {
        if (group.frames.size() < 2) continue;
        if (group.name.empty())
            group.name = group.frames.size() == sheet.frames.size() ? "all" : "numbered";
        group.durations = makeClip(sheet, {}, group.frames).durations;
        sheet.clips.push_back(std::move(group));
    }
    // The first clip is the one that plays on opening, and the longest is most surely an animation.
    const auto longest = std::ranges::max_element(
        sheet.clips, {}, [](const Clip& clip) { return clip.frames.size(); });
    if (longest != sheet.clips.end()) std::rotate(sheet.clips.begin(), longest, longest + 1);
}

bool leavesFramesOut(const Sheet& sheet) {
    std::vector<char> played(sheet.frames.size());
    for (const Clip& clip : sheet.clips) {
        for (const int frame : clip.frames) played[frame] = true;
    }
    return std::ranges::count(played, false) > 0;
}

}  // namespace

Result<std::vector<Clip>> clipsOfTags(Sheet& sheet, const std::vector<Tag>& tags) {
    const int count = int(sheet.frames.size());
    std::vector<Clip> clips;
    std::int64_t total = 0;
    for (const Tag& tag : tags) {
        if (tag.first < 0 || tag.last >= count || tag.first > tag.last) {
            sheet.notices.push_back(
                fmt::format("tag '{}' covers frames {} to {}, but there are only 0 to {}", tag.name,
                            tag.first, tag.last, count - 1));
        }
        const int first = std::max(tag.first, 0);
        const int last = std::min(tag.last, count - 1);
        if (first > last) continue;
        total += last - first + 1;
        if (total > kMaxTaggedFrames)
            return fail("the tags cover over {} frames in all", kMaxTaggedFrames);
        clips.push_back(
            {tag.name, frameRun(first, last - first + 1), {}, tag.direction, tag.repeats});
    }
    return clips;
}

std::vector<Clip> clipsOfLists(Sheet& sheet, const std::vector<NamedFrames>& lists) {
    std::vector<Clip> clips;
    if (lists.empty()) return clips;
    std::unordered_map<std::string_view, int> indices;
    for (int i = 0; i < std::ssize(sheet.frames); ++i) indices.try_emplace(sheet.frames[i].name, i);
    for (const NamedFrames& list : lists) {
        Clip clip{list.name};
        const std::string* missing = nullptr;
        for (const std::string& name : list.frames) {
            if (const auto found = indices.find(name); found != indices.end()) {
                clip.frames.push_back(found->second);
            } else {
                missing = &name;
            }
        }
        if (missing) {
            sheet.notices.push_back(fmt::format(
                "animation '{}' lists '{}', which is not in the atlas", list.name, *missing));
        }
        if (!clip.frames.empty()) clips.push_back(std::move(clip));
    }
    return clips;
}

void addClips(Sheet& sheet, std::vector<Clip> stated) {
    sheet.clips = std::move(stated);
    for (Clip& clip : sheet.clips) clip.durations = makeClip(sheet, {}, clip.frames).durations;
    // Only a timeline has durations, and it is in playing order already; a packer's order is not.
    const bool timeline = sheet.frames[0].duration > 0;
    Clip all = timeline ? clipOfAll(sheet) : makeClip(sheet, "all", naturalOrder(sheet.frames));
    if (sheet.clips.empty()) {
        addClipsFromNames(sheet);
        if (timeline && (sheet.clips.empty() || sheet.clips[0].frames != all.frames)) {
            sheet.clips.insert(sheet.clips.begin(), all);
        }
    }
    if (leavesFramesOut(sheet)) sheet.clips.push_back(std::move(all));
    makeNamesDistinct(sheet.clips);
}

void makeNamesDistinct(std::vector<Clip>& clips) {
    std::unordered_map<std::string, int> uses;
    for (Clip& clip : clips) {
        const std::string base = clip.name.empty() ? "unnamed" : clip.name;
        int& count = uses[base];
        clip.name = base;
        if (++count == 1) continue;
        do {
            clip.name = fmt::format("{} ({})", base, count);
        } while (!uses.try_emplace(clip.name, 1).second && ++count);
    }
}

}  // namespace zoetrope
