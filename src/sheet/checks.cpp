#include "sheet/checks.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/text.h"
#include "sheet/frame_edges.h"
#include "sheet/slice.h"

namespace zoetrope {
namespace {

// For each frame, the first that is cut from the same place. Packers store equal frames once, and
// their pixels should be read once too.
std::vector<int> findOriginals(const Sheet& sheet) {
    std::map<std::array<int, 10>, int> firstAt;
    std::vector<int> originals;
    originals.reserve(sheet.frames.size());
    for (const Frame& frame : sheet.frames) {
        const auto& [origin, size] = frame.rectPx;
        const std::array place{
            frame.page, frame.quarterTurns, origin.x,       origin.y,       size.x,
            size.y,     frame.trimPx.x,     frame.trimPx.y, frame.sizePx.x, frame.sizePx.y};
        const int index = int(originals.size());
        const int first = firstAt.try_emplace(place, index).first->second;
        const Frame& other = sheet.frames[first];
        const bool isCopy = other.mirrored == frame.mirrored && other.pivotPx == frame.pivotPx;
        originals.push_back(isCopy ? first : index);
    }
    return originals;
}

template <class Test>
std::vector<bool> testFrames(const Sheet& sheet, const std::vector<int>& originals, Test test) {
    std::vector<bool> results(originals.size());
    for (size_t i = 0; i < originals.size(); ++i) {
        results[i] = originals[i] == int(i) ? test(sheet.frames[i]) : bool(results[originals[i]]);
    }
    return results;
}

// An effect may well start from nothing and end in nothing, so only blanks between drawn frames
// count, or a clip that is blank throughout.
std::vector<bool> findGaps(const Sheet& sheet, const std::vector<bool>& empty) {
    std::vector<bool> gaps(empty.size());
    const auto isDrawn = [&](int frame) { return !empty[frame]; };
    for (const Clip& clip : sheet.clips) {
        auto first = std::find_if(clip.frames.begin(), clip.frames.end(), isDrawn);
        auto end = std::find_if(clip.frames.rbegin(), clip.frames.rend(), isDrawn).base();
        if (first > end) std::swap(first, end);
        for (; first != end; ++first) gaps[*first] = empty[*first];
    }
    return gaps;
}

bool looksTheSame(const Sheet& sheet, const Frame& a, const Frame& b) {
    const auto shapeOf = [](const Frame& it) {
        return std::tie(it.rectPx.size, it.quarterTurns, it.trimPx, it.sizePx, it.pivotPx,
                        it.mirrored);
    };
    if (shapeOf(a) != shapeOf(b)) return false;
    const auto same = [&](Rgba p, Rgba q) {
        return p == q || (p.a == 0 && q.a == 0 && !sheet.premultiplied);
    };
    for (int y = 0; y < a.rectPx.size.y; ++y) {
        const Rgba* first = sheet.pages[a.page]->row(a.rectPx.origin.y + y) + a.rectPx.origin.x;
        const Rgba* second = sheet.pages[b.page]->row(b.rectPx.origin.y + y) + b.rectPx.origin.x;
        if (!std::equal(first, first + a.rectPx.size.x, second, same)) return false;
    }
    return true;
}

// Only a copy of the frame played next to it stalls a clip; a pose that comes back later does not.
std::vector<bool> findRepeats(const Sheet& sheet, const std::vector<int>& originals,
                              const std::vector<bool>& empty) {
    std::vector<bool> repeats(sheet.frames.size());
    std::map<std::pair<int, int>, bool> known;
    const auto compare = [&](int earlier, int later) {
        if (earlier == later || empty[later]) return;
        const auto [entry, isNew] = known.try_emplace({originals[earlier], originals[later]});
        if (isNew) entry->second = looksTheSame(sheet, sheet.frames[earlier], sheet.frames[later]);
        if (entry->second) repeats[later] = true;
    };
    for (const Clip& clip : sheet.clips) {
        for (size_t i = 1; i < clip.frames.size(); ++i) compare(clip.frames[i - 1], clip.frames[i]);
        if (clip.direction == Direction::Forward || clip.direction == Direction::Reverse) {
            compare(clip.frames.front(), clip.frames.back());
        }
    }
    return repeats;
}

// "frame 3", or "frames 1, 2, 3, 4 and 9 more".
std::string nameFrames(const Sheet& sheet, const std::vector<int>& frames) {
    constexpr size_t kMaxNamed = 4;
    std::vector<std::string> names(std::min(frames.size(), kMaxNamed));
    for (size_t i = 0; i < names.size(); ++i) names[i] = sheet.frames[frames[i]].name;
    return fmt::format("frame{} {}{}", frames.size() > 1 ? "s" : "", join(names, ", "),
                       andMore(frames.size() - names.size() + 1));
}

std::optional<SheetProblem> checkFit(const Grid& grid) {
    const glm::ivec2 leftPx = grid.leftoverPx;
    if (grid.spanPx % grid.count != glm::ivec2(0)) {
        return SheetProblem{
            "uneven",
            fmt::format("the size does not divide into {}x{} cells, so frames may shift by a "
                        "pixel; check the grid, or export at a size that divides",
                        grid.count.x, grid.count.y)};
    }
    // A gap after the last cell is only the packer's habit.
    const auto isSpare = [&](int px) { return px != 0 && px != grid.spacingPx; };
    if (!isSpare(leftPx.x) && !isSpare(leftPx.y)) return {};
    return SheetProblem{"leftover",
                        fmt::format("no cell covers the last {} px across and {} px down; check "
                                    "the cell size, margin and spacing",
                                    leftPx.x, leftPx.y)};
}

}  // namespace

std::vector<SheetProblem> checkSheet(const Sheet& sheet, const CheckOptions& options) {
    std::vector<SheetProblem> problems;
    problems.reserve(sheet.notices.size());
    for (const std::string& notice : sheet.notices) problems.push_back({"notice", notice});
    const auto report = [&](const char* kind, const std::vector<bool>& marked,
                            std::string_view fault, std::string_view remedy) {
        std::vector<int> frames;
        for (size_t i = 0; i < marked.size(); ++i) {
            if (marked[i]) frames.push_back(int(i));
        }
        if (frames.empty()) return;
        problems.push_back(
            {kind, fmt::format("{} {}; {}", fault, nameFrames(sheet, frames), remedy), frames});
    };
    const std::vector<int> originals = findOriginals(sheet);

    if (sheet.grid) {
        if (auto misfit = checkFit(*sheet.grid)) problems.push_back(std::move(*misfit));
        const auto crosses = [&](const Frame& frame) {
            return artCrossesBorder(*sheet.pages[frame.page], frame.rectPx,
                                    sheet.grid->spacingPx > 0, options.background);
        };
        report("crosses_border", testFrames(sheet, originals, crosses),
               "art crosses the cell border of", "check the grid, or move the art inside");
    }

    const std::vector<bool> empty = testFrames(sheet, originals, [&](const Frame& frame) {
        return isEmptyFrame(sheet, frame, options.background);
    });
    report("empty", findGaps(sheet, empty), "nothing is drawn in",
           "fill the gap or leave it out of the clip, or the clip blinks");
    report("repeated", findRepeats(sheet, originals, empty), "the picture stands still at",
           "remove each repeat, unless the pause is meant");

    if (options.wraps.x || options.wraps.y) {
        const auto hasSeam = [&](const Frame& frame) {
            const Image picture = restoreFrame(sheet, frame);
            return (options.wraps.x && showsSeam(picture, 0)) ||
                   (options.wraps.y && showsSeam(picture, 1));
        };
        report("seam", testFrames(sheet, originals, hasSeam), "opposite edges do not match in",
               "make the texture tile, or a seam scrolls past");
    }
    return problems;
}

}  // namespace zoetrope
