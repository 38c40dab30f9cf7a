#include "formats/atlases/aseprite_runs.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "formats/frame_names.h"

namespace zoetrope {
namespace {

bool isLetterAt(std::string_view text, size_t at) {
    return at < text.size() && ((text[at] >= 'a' && text[at] <= 'z') || (text[at] & 0x80) != 0);
}

// The default name is "{title} {frame}.{extension}", and a sprite of one frame gets no number.
bool hasDefaultNumber(std::string_view name, const NumberedName& parts) {
    const std::string number = " " + parts.digits;
    return name.ends_with(number + ".aseprite") || name.ends_with(number + ".ase");
}

std::string longestTagIn(std::string_view name, const std::map<std::string, int>& tags) {
    std::string longest;
    for (const auto& [tag, length] : tags) {
        if (tag.size() > longest.size() && findWords(name, tag) != std::string::npos) longest = tag;
    }
    return longest;
}

}  // namespace

size_t findWords(std::string_view text, std::string_view words) {
    if (words.empty()) return std::string_view::npos;
    size_t at = text.find(words);
    while (at != std::string_view::npos &&
           ((at > 0 && isLetterAt(text, at - 1)) || isLetterAt(text, at + words.size())))
        at = text.find(words, at + 1);
    return at;
}

std::vector<FrameRun> findRuns(const std::vector<Frame>& frames, const std::vector<Tag>& tags) {
    // The longest that a tag of each name is. A name of digits cannot be told from a frame number.
    std::map<std::string, int> lengths;
    for (const Tag& tag : tags) {
        if (parseNumber(tag.name)) continue;
        int& length = lengths[lowerCase(tag.name)];
        length = std::max(length, tag.last - tag.first + 1);
    }
    const bool namedByDefault = std::ranges::any_of(frames, [](const Frame& frame) {
        const auto parts = splitFrameName(frame.name);
        return parts && hasDefaultNumber(frame.name, *parts);
    });

    std::vector<FrameRun> runs;
    for (int index = 0; const Frame& frame : frames) {
        const std::string name = lowerCase(frame.name);
        auto parts = splitFrameName(name);
        if (parts && namedByDefault && !hasDefaultNumber(name, *parts)) parts.reset();
        const auto number = parts ? parseInteger(parts->digits) : std::nullopt;
        FrameRun next{index++, {}, number ? parts->clip : name, longestTagIn(name, lengths)};
        const bool goesOn = !runs.empty() && runs.back().stem == next.stem &&
                            runs.back().tag == next.tag &&
                            (!number || *number > runs.back().numbers.back());
        if (!goesOn) runs.push_back(std::move(next));
        runs.back().numbers.push_back(number.value_or(runs.back().size()));
    }
    // A run that is longer than the tag only shares its name, as a sprite "walk" with a tag "walk".
    for (FrameRun& run : runs) {
        if (!run.tag.empty() && run.size() > lengths[run.tag]) run.tag.clear();
    }
    return runs;
}

}  // namespace zoetrope
