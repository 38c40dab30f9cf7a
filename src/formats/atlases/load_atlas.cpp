#include "formats/atlases/load_atlas.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "formats/atlases/atlas.h"
#include "formats/neighbours.h"
#include "formats/pages.h"

namespace zoetrope {
namespace {

// Gathers one descriptor, or several packs of one atlas, before any image is decoded.
class AtlasLoader {
public:
    Result<Sheet> load(const Path& descriptor, std::string_view bytes) {
        TRY_ASSIGN(Atlas atlas, parseAtlas(bytes));
        sheet_.premultiplied = atlas.premultiplied;
        TRY(addPack(descriptor, atlas));
        for (const std::string& name : atlas.relatedPacks) TRY(addRelatedPack(descriptor, name));
        TRY(addPages(sheet_, pagePaths_));
        TRY(addFrames());
        TRY(addClips(sheet_, atlas.tags, animations_));
        return std::move(sheet_);
    }

private:
    Result<void> addPack(const Path& descriptor, Atlas& atlas) {
        sheet_.files.push_back(descriptor);
        std::vector<int> pages;
        for (const std::string& stated : atlas.pages) {
            const auto path = findPage(descriptor, stated, int(pages.size()));
            if (!path) {
                return fail("its image '{}' is missing; put it in the same folder",
                            stated.empty() ? descriptor.stem().string() + ".png" : stated);
            }
            const auto [entry, isNew] = pageIndices_.try_emplace(*path, int(pagePaths_.size()));
            if (isNew) pagePaths_.push_back(*path);
            pages.push_back(entry->second);
        }
        for (Region& region : atlas.regions) {
            region.page = pages[region.page];
            regions_.push_back(std::move(region));
        }
        for (NamedFrames& animation : atlas.animations) addAnimation(std::move(animation));
        return checkImageSize(1, 1, std::ssize(regions_));
    }

    // Each pack lists all the others, so theirs need not be followed.
    Result<void> addRelatedPack(const Path& descriptor, const std::string& name) {
        const auto path = findNamedFile(descriptor, name);
        if (!path) sheet_.notices.push_back(fmt::format("the related pack '{}' is missing", name));
        if (!path || std::ranges::count(sheet_.files, *path) > 0) return {};
        TRY_ASSIGN(const std::string bytes, readFile(*path));
        auto atlas = parseAtlas(bytes);
        if (!atlas) return fail("{}: {}", path->string(), atlas.error().message);
        return addPack(*path, *atlas);
    }

    // Packs either repeat a whole animation or each list the part that they hold.
    void addAnimation(NamedFrames animation) {
        const auto [entry, isNew] =
            animationIndices_.try_emplace(animation.name, animations_.size());
        if (isNew) return animations_.push_back(std::move(animation));
        std::vector<std::string>& frames = animations_[entry->second].frames;
        if (sheet_.files.size() == 1 || frames == animation.frames) return;
        frames.insert(frames.end(), animation.frames.begin(), animation.frames.end());
        std::ranges::sort(frames, naturalLess);
        frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    }

    Result<void> addFrames() {
        sheet_.frames.reserve(regions_.size());
        bool timed = false;
        for (const Region& region : regions_) {
            TRY_ASSIGN(Frame frame, placeRegion(region, sheet_.pages[region.page]->sizePx()));
            timed = timed || frame.duration > 0;
            sheet_.frames.push_back(std::move(frame));
        }
        for (Frame& frame : sheet_.frames) {
            if (timed && frame.duration == 0) frame.duration = kUsualDuration;
        }
        return {};
    }

    Sheet sheet_;
    std::vector<Region> regions_;
    std::vector<Path> pagePaths_;
    std::map<Path, int> pageIndices_;
    std::vector<NamedFrames> animations_;
    std::map<std::string, size_t> animationIndices_;
};

}  // namespace

Result<Sheet> loadAtlas(const Path& descriptor, std::string_view bytes) {
    return AtlasLoader().load(descriptor, bytes);
}

}  // namespace zoetrope
