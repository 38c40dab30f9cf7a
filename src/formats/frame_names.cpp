#include "formats/frame_names.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/text.h"

namespace zoetrope {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSeparators = " _-./:#()[]";

// Without ".png" or a scale such as "@2x".
std::string_view withoutSuffixes(std::string_view name) {
    const size_t dot = name.rfind('.');
    if (dot != std::string_view::npos &&
        name.find_first_of("0123456789/_- ", dot) == std::string_view::npos) {
        name = name.substr(0, dot);
    }
    return name.ends_with('x') ? name.substr(0, name.rfind('@')) : name;
}

// Adobe Animate puts four digits straight after a symbol's name, which may end in a digit itself:
// "Slash10000" is the first frame of "Slash1". A count that really passes 9999 has that frame too.
void splitOffSymbolNumbers(const std::vector<Frame>& frames,
                           std::vector<std::optional<NumberedName>>& names) {
    constexpr size_t kCountDigits = 4;
    constexpr int kCountEnd = 10'000;
    std::set<std::pair<std::string, int>> present;
    for (const auto& name : names) {
        if (name && name->digits.size() >= kCountDigits)
            present.emplace(name->clip, parseInteger(name->digits).value_or(0));
    }
    for (size_t index = 0; index < names.size(); ++index) {
        auto& name = names[index];
        const int start =
            (name ? parseInteger(name->digits).value_or(0) : 0) / kCountEnd * kCountEnd;
        const auto has = [&](int number) { return present.contains({name->clip, number}); };
        if (start == 0 || has(start - 1) || !(has(start) || has(start + 1))) continue;
        const std::string_view whole = withoutSuffixes(frames[index].name);
        if (whole.ends_with(name->digits))
            name->clip = whole.substr(0, whole.size() - kCountDigits);
    }
}

}  // namespace

std::optional<NumberedName> splitFrameName(std::string_view frameName) {
    const std::string_view name = withoutSuffixes(frameName);
    const size_t end = name.find_last_of(kDigits) + 1;
    if (end == 0) return {};
    const std::string_view before = name.substr(0, name.find_last_not_of(kDigits, end - 1) + 1);
    const std::string_view after = name.substr(end);
    NumberedName parts{std::string(before.substr(0, before.find_last_not_of(kSeparators) + 1)),
                       std::string(name.substr(before.size(), end - before.size()))};
    if (after.find_first_not_of(kSeparators) == std::string_view::npos) return parts;
    // A number inside a name counts frames only where it stands alone: walk_01_left, not p1_walk.
    const bool standsAlone = parts.clip != before && after.find_first_of(" _-") == 0 &&
                             after.find('/') == std::string_view::npos;
    if (!standsAlone) return {};
    parts.clip += after;
    return parts;
}

std::vector<int> naturalOrder(const std::vector<Frame>& frames) {
    std::vector<int> order = frameRun(0, int(frames.size()));
    std::ranges::sort(order, [&](int a, int b) {
        return frames[a].name == frames[b].name ? a < b
                                                : naturalLess(frames[a].name, frames[b].name);
    });
    return order;
}

std::vector<Clip> groupByName(const std::vector<Frame>& frames) {
    std::vector<std::optional<NumberedName>> names;
    names.reserve(frames.size());
    for (const Frame& frame : frames) names.push_back(splitFrameName(frame.name));
    splitOffSymbolNumbers(frames, names);

    std::vector<Clip> groups;
    std::unordered_map<std::string, size_t> places;
    for (const int frame : naturalOrder(frames)) {
        if (!names[frame]) continue;
        const auto [entry, isNew] = places.try_emplace(names[frame]->clip, groups.size());
        if (isNew) {
            Clip& group = groups.emplace_back(Clip{names[frame]->clip});
            const std::string unsplit = splitFrameName(frames[frame].name)->clip;
            if (unsplit != group.name) group.formerName = unsplit;
        }
        groups[entry->second].frames.push_back(frame);
    }
    return groups;
}

}  // namespace zoetrope
