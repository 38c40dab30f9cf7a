#include "formats/atlases/aseprite_tags.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "formats/atlases/aseprite_runs.h"

namespace zoetrope {
namespace {

// Tags times frames. Past it, comparing each with each would take seconds.
constexpr std::int64_t kMostPairs = 20'000'000;

struct LayerRun {
    const FrameRun* run;
    std::string layer;
};

// One source file: a run, or one for each of its layers.
struct Sprite {
    std::string title;
    std::vector<LayerRun> layers;
    int lastNumber = 0;
};

bool startsAnotherSprite(const Tag& before, const Tag& tag) {
    // Within a sprite, Aseprite keeps tags in order of their first frames.
    return tag.first < before.first || (tag.first == before.first && tag.last >= before.last);
}

// The default name has "{title} ({layer})"; any other needs the list of layers.
std::pair<std::string, std::string> splitOffLayer(const std::string& stem, const AsepriteData& data,
                                                  bool isOneSprite) {
    if (const size_t at = stem.find(" ("); at != std::string::npos)
        return {stem.substr(0, at), stem.substr(at + 2)};
    std::string longest;
    for (const std::string& layer : data.layers) {
        if (isOneSprite && layer.size() > longest.size() &&
            findWords(stem, lowerCase(layer)) != std::string::npos)
            longest = layer;
    }
    return {longest.empty() ? stem : "", longest};
}

std::vector<Sprite> findSprites(const std::vector<FrameRun>& runs, const AsepriteData& data) {
    const bool isOneSprite =
        std::ranges::adjacent_find(data.tags, startsAnotherSprite) == data.tags.end();
    std::vector<Sprite> sprites;
    for (const FrameRun& run : runs) {
        if (!run.tag.empty()) continue;
        auto [title, layer] = splitOffLayer(run.stem, data, isOneSprite);
        if (sprites.empty() || layer.empty() || sprites.back().title != title)
            sprites.push_back({std::move(title)});
        sprites.back().layers.push_back({&run, std::move(layer)});
        sprites.back().lastNumber = std::max(sprites.back().lastNumber, run.numbers.back());
    }
    return sprites;
}

// Tags are listed sprite by sprite, but a sprite may have none. This finds the likeliest sprite of
// each by dynamic programming; `base` is the number of a timeline's first frame.
std::vector<size_t> assignSprites(const std::vector<const Tag*>& tags,
                                  const std::vector<Sprite>& sprites, int base) {
    constexpr int kStartsPastEnd = -1000, kOutOfOrder = -200, kEndsPastEnd = -20;
    constexpr int kHoldsTitle = 50, kEndsTheSprite = 10, kStartsTheSprite = 4;
    const auto closing = [&](const Tag& tag, size_t sprite) {
        return tag.last + base == sprites[sprite].lastNumber ? kEndsTheSprite : 0;
    };
    std::vector<std::int64_t> scores(sprites.size());
    std::vector<std::vector<size_t>> cameFrom(tags.size(), std::vector<size_t>(sprites.size()));
    const auto closed = [&](size_t tag, size_t at) { return scores[at] + closing(*tags[tag], at); };
    for (size_t index = 0; index < tags.size(); ++index) {
        const Tag& tag = *tags[index];
        const std::string name = lowerCase(tag.name);
        std::vector<std::int64_t> next(sprites.size());
        for (size_t sprite = 0, bestEarlier = 0; sprite < sprites.size(); ++sprite) {
            std::int64_t& score = next[sprite];
            if (index > 0) {
                score =
                    scores[sprite] + (startsAnotherSprite(*tags[index - 1], tag) ? kOutOfOrder : 0);
                cameFrom[index][sprite] = sprite;
                const std::int64_t moved =
                    closed(index - 1, bestEarlier) +
                    (tag.first == 0 ? kStartsTheSprite : -kEndsTheSprite - 1);
                if (sprite > 0 && moved > score) {
                    score = moved;
                    cameFrom[index][sprite] = bestEarlier;
                }
                if (closed(index - 1, sprite) > closed(index - 1, bestEarlier))
                    bestEarlier = sprite;
            }
            const int last = sprites[sprite].lastNumber - base;
            score += tag.first > last ? kStartsPastEnd : tag.last > last ? kEndsPastEnd : 0;
            if (findWords(name, sprites[sprite].title) != std::string::npos) score += kHoldsTitle;
        }
        scores = std::move(next);
    }
    std::vector<size_t> chosen(tags.size());
    for (size_t sprite = 1; sprite < sprites.size(); ++sprite) {
        if (closed(tags.size() - 1, sprite) > closed(tags.size() - 1, chosen.back()))
            chosen.back() = sprite;
    }
    for (size_t index = tags.size() - 1; index > 0; --index)
        chosen[index - 1] = cameFrom[index][chosen[index]];
    return chosen;
}

class TagPlacer {
public:
    TagPlacer(Sheet& sheet, const AsepriteData& data)
        : sheet_(sheet),
          data_(data),
          runs_(findRuns(sheet.frames, data.tags)),
          placed_(data.tags.size()) {
        for (const Tag& tag : data.tags) lastTagged_ = std::max(lastTagged_, tag.last);
        for (const FrameRun& run : runs_) hasGaps_ = hasGaps_ || run.hasGaps();
    }

    Result<std::vector<Clip>> place() {
        const bool fitsTheList = lastTagged_ < std::ssize(sheet_.frames);
        if (fitsTheList && namesAgreeWithTheList()) return clipsOfTags(sheet_, data_.tags);
        placeByName();
        placeRoundInnerTags();
        const auto passList = std::ranges::count_if(
            data_.tags, [&](const Tag& tag) { return tag.last >= std::ssize(sheet_.frames); });
        const bool listFitsBetter = placeByNumber() > passList;
        // Other tools write tags that count through the whole list, whatever the frames are called.
        const bool startsAtZero = runs_.size() == 1 && runs_[0].numbers[0] == 0;
        if (!hasGaps_ && !anyNamed() && (listFitsBetter || startsAtZero))
            return clipsOfTags(sheet_, data_.tags);
        if (total_ > kMaxTaggedFrames)
            return fail("the tags cover over {} frames in all", kMaxTaggedFrames);
        return gather();
    }

private:
    [[nodiscard]] bool anyNamed() const {
        return std::ranges::any_of(runs_, [](const FrameRun& run) { return !run.tag.empty(); });
    }

    // Whether the list is one timeline: every run lies where a tag of its name says it does.
    [[nodiscard]] bool namesAgreeWithTheList() const {
        if (runs_.size() == 1) return !hasGaps_ || data_.tagsSkipEmptyFrames;
        if (!anyNamed() || hasGaps_ || !std::ranges::is_sorted(data_.tags, {}, &Tag::first))
            return false;
        return std::ranges::all_of(runs_, [&](const FrameRun& run) {
            const auto holdsRun = [&](const Tag& tag) {
                return tag.first <= run.firstFrame && run.firstFrame + run.size() - 1 <= tag.last &&
                       lowerCase(tag.name) == run.tag;
            };
            return run.tag.empty() || std::ranges::any_of(data_.tags, holdsRun);
        });
    }

    void add(size_t index, const std::string& qualifier, int firstFrame, int count) {
        total_ += count;
        if (count <= 0 || total_ > kMaxTaggedFrames) return;
        const Tag& tag = data_.tags[index];
        const std::string name =
            placed_[index].empty() ? tag.name : fmt::format("{} ({})", tag.name, qualifier);
        placed_[index].push_back(
            {name, frameRun(firstFrame, count), {}, tag.direction, tag.repeats});
    }

    // Tags of one name share out the runs of that name, in order.
    void placeByName() {
        std::map<std::string, std::vector<size_t>> tagsNamed;
        std::map<std::string, std::vector<const FrameRun*>> runsNamed;
        for (size_t index = 0; index < data_.tags.size(); ++index)
            tagsNamed[lowerCase(data_.tags[index].name)].push_back(index);
        for (const FrameRun& run : runs_) {
            if (!run.tag.empty()) runsNamed[run.tag].push_back(&run);
        }
        for (const auto& [name, runs] : runsNamed) {
            const std::vector<size_t>& tags = tagsNamed[name];
            for (size_t at = 0; at < runs.size(); ++at) {
                add(tags[at * tags.size() / runs.size()], qualifierOf(*runs[at]),
                    runs[at]->firstFrame, runs[at]->size());
            }
        }
    }

    // "arm" for "hero (arm) #run", and "hero" for "hero_run".
    static std::string qualifierOf(const FrameRun& run) {
        std::string rest = run.stem;
        if (const size_t at = findWords(rest, run.tag); at != std::string::npos)
            rest.erase(at, run.tag.size());
        rest.erase(0, rest.find('(') + 1);
        constexpr std::string_view kMarks = " _-#/:)";
        rest.erase(rest.find_last_not_of(kMarks) + 1);
        return rest.erase(0, rest.find_first_not_of(kMarks));
    }

    // A frame is named after its innermost tag, which is listed just after any that holds it.
    void placeRoundInnerTags() {
        for (size_t index = data_.tags.size() - 1; index-- > 0;) {
            const Tag& outer = data_.tags[index];
            const Tag& inner = data_.tags[index + 1];
            const int length = outer.last - outer.first + 1;
            const bool holdsIt = inner.last <= outer.last && !startsAnotherSprite(outer, inner);
            std::vector<Clip>& own = placed_[index];
            if (!holdsIt || placed_[index + 1].empty() ||
                (!own.empty() && std::ssize(own[0].frames) == length) || hasGaps_)
                continue;
            const int first = placed_[index + 1][0].frames[0] - (inner.first - outer.first);
            const bool holdsOwnFrames =
                own.empty() || (own[0].frames[0] >= first && own[0].frames[0] < first + length);
            if (first < 0 || first + length > std::ssize(sheet_.frames) || !holdsOwnFrames)
                continue;
            own.clear();
            add(index, {}, first, length);
        }
    }

    // Whether frames count from 1, as "{frame1}" makes them. Otherwise frame 0 was left out.
    [[nodiscard]] int firstNumber() const {
        int least = 1;
        int most = 0;
        for (const FrameRun& run : runs_) {
            least = std::min(least, run.numbers.front());
            most = std::max(most, run.numbers.back());
        }
        return most > lastTagged_ ? least : 0;
    }

    // Gives the number of tags that pass their sprite's end.
    int placeByNumber() {
        std::vector<const Tag*> tags;
        for (size_t index = 0; index < data_.tags.size(); ++index) {
            if (placed_[index].empty()) tags.push_back(&data_.tags[index]);
        }
        const std::vector<Sprite> sprites = findSprites(runs_, data_);
        if (tags.empty() || sprites.empty()) return int(tags.size());
        const int base = firstNumber();
        const std::vector<size_t> chosen = assignSprites(tags, sprites, base);
        int misfits = 0;
        for (size_t at = 0; at < tags.size(); ++at) {
            const Sprite& sprite = sprites[chosen[at]];
            misfits += tags[at]->last + base > sprite.lastNumber;
            for (const auto& [run, layer] : sprite.layers) {
                const auto first = std::ranges::lower_bound(run->numbers, tags[at]->first + base);
                const auto end = std::ranges::upper_bound(run->numbers, tags[at]->last + base);
                add(tags[at] - data_.tags.data(), layer,
                    run->firstFrame + int(first - run->numbers.begin()), int(end - first));
            }
        }
        return misfits;
    }

    std::vector<Clip> gather() {
        std::vector<Clip> clips;
        std::vector<std::string> absent;
        for (size_t index = 0; index < placed_.size(); ++index) {
            clips.insert(clips.end(), placed_[index].begin(), placed_[index].end());
            if (placed_[index].empty()) absent.push_back(data_.tags[index].name);
        }
        if (absent.empty()) return clips;
        sheet_.notices.push_back(fmt::format("the export holds no frames of the tag '{}'{}",
                                             absent[0], andMore(absent.size())));
        return clips;
    }

    Sheet& sheet_;
    const AsepriteData& data_;
    std::vector<FrameRun> runs_;
    std::vector<std::vector<Clip>> placed_;  // By tag.
    int lastTagged_ = 0;
    bool hasGaps_ = false;
    std::int64_t total_ = 0;
};

}  // namespace

Result<std::vector<Clip>> clipsOfAsepriteTags(Sheet& sheet, const AsepriteData& data) {
    const auto isOdd = [](const Tag& tag) {
        return tag.first < 0 || tag.first > tag.last || tag.last > kMaxFrames;
    };
    if (data.tags.empty() || std::ranges::any_of(data.tags, isOdd))
        return clipsOfTags(sheet, data.tags);
    if (std::ssize(data.tags) * std::ssize(sheet.frames) > kMostPairs ||
        std::ssize(data.layers) * std::ssize(sheet.frames) > kMostPairs) {
        sheet.notices.emplace_back("with so many tags and frames, they are read as one timeline");
        return clipsOfTags(sheet, data.tags);
    }
    return TagPlacer(sheet, data).place();
}

}  // namespace zoetrope
