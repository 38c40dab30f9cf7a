#include "formats/atlases/load_atlas.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "formats/atlases/aseprite_runs.h"
#include "formats/atlases/aseprite_tags.h"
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
        checkPageSizes();
        TRY(addFrames(atlas.usualPivotPx));
        TRY_ASSIGN(std::vector<Clip> clips, clipsOfAsepriteTags(sheet_, atlas.aseprite));
        std::ranges::move(clipsOfLists(sheet_, animations_), std::back_inserter(clips));
        addClips(sheet_, std::move(clips));
        // Slices do not say whose they are, where several sprites or layers share the sheet.
        if (!atlas.aseprite.slices.empty() && findRuns(sheet_.frames, {}).size() == 1)
            TRY(applySlices(sheet_, std::move(atlas.aseprite.slices)));
        return std::move(sheet_);
    }

private:
    Result<void> addPack(const Path& descriptor, Atlas& atlas) {
        sheet_.files.push_back(descriptor);
        std::ranges::move(atlas.notices, std::back_inserter(sheet_.notices));
        std::vector<int> pages;
        for (const Page& page : atlas.pages) {
            const PageFile file = findPage(descriptor, atlas, int(pages.size()));
            if (!file.path) {
                const std::string name =
                    page.image.empty() ? descriptor.stem().string() + ".png" : page.image;
                return fail(
                    Error{fmt::format("its image '{}' is missing; put it in the same folder", name),
                          Error::Kind::File,
                          {{absolutePath(name, descriptor.parent_path()).string()}}});
            }
            if (file.passedOver) {
                sheet_.notices.push_back(fmt::format(
                    "{} names the image '{}', and {} is shown and not {}; rename one if that is "
                    "wrong",
                    descriptor.filename().string(), page.image, file.path->filename().string(),
                    file.passedOver->filename().string()));
            }
            const auto [entry, isNew] =
                pageIndices_.try_emplace(*file.path, int(pagePaths_.size()));
            if (isNew) pagePaths_.push_back(*file.path);
            if (isNew) statedSizesPx_.push_back(page.sizePx);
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
        if (!atlas) return failIn(path->string(), atlas.error());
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

    void checkPageSizes() {
        for (size_t page = 0; page < pagePaths_.size(); ++page) {
            const glm::dvec2 statedPx = statedSizesPx_[page];
            const glm::ivec2 sizePx = sheet_.pages[page]->sizePx();
            const bool isStated = statedPx.x > 0 && statedPx.y > 0;
            if (!isStated || statedPx == glm::dvec2(sizePx)) continue;
            return sheet_.notices.push_back(fmt::format(
                "{} was made for an image of {}x{}, but {} is {}x{}; export the two together",
                sheet_.files[0].filename().string(), statedPx.x, statedPx.y,
                pagePaths_[page].filename().string(), sizePx.x, sizePx.y));
        }
    }

    Result<void> addFrames(const std::optional<glm::dvec2>& usualPivotPx) {
        sheet_.frames.reserve(regions_.size());
        bool timed = false;
        std::vector<const Region*> clipped;
        for (Region& region : regions_) {
            const Image& page = *sheet_.pages[region.page];
            sheet_.marksPivots = sheet_.marksPivots || region.pivotPx;
            if (!region.pivotPx) region.pivotPx = usualPivotPx;
            TRY_ASSIGN(Frame frame, placeRegion(region, page));
            if (passesPage(region, page.sizePx())) clipped.push_back(&region);
            timed = timed || frame.duration > 0;
            sheet_.frames.push_back(std::move(frame));
        }
        if (!clipped.empty()) {
            sheet_.notices.push_back(fmt::format(
                "{} puts frame '{}'{} partly outside the image; export the two together",
                sheet_.files[0].filename().string(), clipped[0]->name, andMore(clipped.size())));
        }
        for (Frame& frame : sheet_.frames) {
            if (timed && frame.duration == 0) frame.duration = kUsualDuration;
        }
        return {};
    }

    Sheet sheet_;
    std::vector<Region> regions_;
    std::vector<Path> pagePaths_;
    std::vector<glm::dvec2> statedSizesPx_;
    std::map<Path, int> pageIndices_;
    std::vector<NamedFrames> animations_;
    std::map<std::string, size_t> animationIndices_;
};

}  // namespace

PageFile findPage(const Path& descriptor, const Atlas& atlas, int page) {
    const auto stated = findNamedFile(descriptor, atlas.pages[page].image);
    // Beside a sheet of several pages, the descriptor's name may well be that of another picture.
    if (page > 0 || (stated && (atlas.pages.size() > 1 || stated->stem() == descriptor.stem())))
        return {stated};
    const auto namesake = findNamedFile(descriptor, descriptor.stem().string() + ".png");
    if (!stated || !namesake || *stated == *namesake) return {stated ? stated : namesake};
    return atlas.namesNoImage ? PageFile{namesake, stated} : PageFile{stated, namesake};
}

Result<Sheet> loadAtlas(const Path& descriptor, std::string_view bytes) {
    return AtlasLoader().load(descriptor, bytes);
}

}  // namespace zoetrope
