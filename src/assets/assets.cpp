#include "assets/assets.h"

#include <algorithm>

#include "core/text.h"
#include "formats/load.h"
#include "formats/map_layout.h"
#include "graph/compile.h"
#include "graph/graph_file.h"
#include "sheet/background.h"
#include "sheet/slice.h"

namespace zoetrope {
namespace {

template <typename List, typename Key>
auto* findEntry(List& list, const Key& key) {
    const auto found =
        std::ranges::find_if(list, [&](const auto& entry) { return entry.key == key; });
    return found == list.end() ? nullptr : &*found;
}

// What `list` holds for `key`, made on first use. `make` adds the files that it read.
template <typename List, typename Key>
auto remembered(List& list, const Key& key, std::vector<Path> files, auto make) {
    if (auto* entry = findEntry(list, key)) {
        entry->asked = true;
        return entry->held;
    }
    decltype(list.front().held) held;
    try {
        held = make(files);
    } catch (const std::bad_alloc&) {
        // As a failure of its own, so that the window goes on and tries again when the file
        // changes.
        held = fail("{}: there is not enough memory",
                    files.empty() ? "a material" : files.front().string());
    }
    list.push_back({key, std::move(held), std::move(files)});
    return list.back().held;
}

// Whether a pass over its pixels would hold up the window.
bool isLarge(const Sheet& sheet) {
    size_t pixels = 0;
    for (const ImagePtr& page : sheet.pages) pixels += page->pixels().size();
    return pixels > size_t(2048) * 2048;
}

Result<Sheet> slice(const Sheet& image, const GridSpec& spec, CellOrder order) {
    TRY_ASSIGN(const Grid grid, fitGrid(spec, image.pages.front()->sizePx()));
    return sliceGrid(image, spec, order, findBackground(*image.pages.front(), grid));
}

void applyClipEdits(Sheet& sheet, const std::vector<ClipEdit>& edits) {
    if (edits.empty()) return;
    // By the names that the file gives them, whatever an earlier edit has renamed.
    std::map<std::string, size_t> places;
    for (size_t i = 0; i < sheet.clips.size(); ++i) places.emplace(sheet.clips[i].name, i);
    for (size_t i = 0; i < sheet.clips.size(); ++i) places.emplace(sheet.clips[i].formerName, i);
    for (const auto& [replaces, edited] : edits) {
        const auto place = replaces.empty() ? places.end() : places.find(replaces);
        Clip* original = place == places.end() ? nullptr : &sheet.clips[place->second];
        if (original) places.erase(place);
        Clip clip = edited;
        if (original && clip.frames.empty()) {
            clip.frames = original->frames;
            if (clip.durations.size() != clip.frames.size()) clip.durations = original->durations;
        }
        if (clip.durations.size() != clip.frames.size()) clip.durations.clear();
        // A clip that another grid has left behind comes back with that grid.
        if (clip.frames.empty() || std::ranges::max(clip.frames) >= int(sheet.frames.size()))
            continue;
        (original ? *original : sheet.clips.emplace_back()) = std::move(clip);
    }
}

Result<TemplatePtr> buildTemplate(const std::string& name, const std::optional<OwnTemplate>& own) {
    const Path path = templatePath(name);
    const Path folder = path.parent_path();
    const auto fromGraph = [&](const Result<Json>& graph) -> Result<TemplatePtr> {
        auto glsl = graph ? graphToGlsl(*graph, folder) : fail(graph.error());
        if (!glsl) return failIn(name, glsl.error());
        return parseTemplate(std::move(*glsl), name, folder);
    };
    if (own) return own->graph ? fromGraph(*own->graph) : parseTemplate(own->glsl, name, folder);

    if (!isBuiltin(path) && !path.is_absolute()) {
        return fail("there is no material '{}'; give a file, or one of {}", name,
                    join(builtinTemplateNames(), ", "));
    }
    TRY_ASSIGN(std::string text, readTextFile(path));
    if (isGraphText(text)) return fromGraph(Json::parse(text));
    return parseTemplate(std::move(text), name, folder);
}

}  // namespace

Result<SheetPtr> Assets::file(const std::vector<Path>& paths) {
    return remembered(files_, paths, paths, [&](Paths& read) -> Result<SheetPtr> {
        TRY_ASSIGN(Sheet sheet, loadSheet(paths));
        read.insert(read.end(), sheet.files.begin(), sheet.files.end());
        return std::make_shared<const Sheet>(std::move(sheet));
    });
}

Result<std::shared_ptr<const Detection>> Assets::detection(const std::vector<Path>& paths) {
    TRY_ASSIGN(const SheetPtr sheet, file(paths));
    return remembered(detections_, paths, paths,
                      [&](Paths&) -> Result<std::shared_ptr<const Detection>> {
                          return std::make_shared<const Detection>(
                              detectGrid(*sheet->pages.front(), paths.front().stem().string()));
                      });
}

Result<SheetPtr> Assets::keyed(const Paths& paths, std::optional<Rgba> key) {
    TRY_ASSIGN(SheetPtr plain, file(paths));
    if (!key) return plain;
    return remembered(keyed_, std::pair(paths, *key), findEntry(files_, paths)->files,
                      [&](Paths&) -> Result<SheetPtr> {
                          Sheet sheet = *plain;
                          for (ImagePtr& page : sheet.pages)
                              page = std::make_shared<Image>(applyColorKey(*page, *key));
                          return std::make_shared<const Sheet>(std::move(sheet));
                      });
}

Result<CutSheet> Assets::cut(const SheetSource& source) {
    TRY_ASSIGN(const SheetPtr whole, keyed(source.files, source.key));
    CutSheet cut;
    if (whole->frames.empty() && (!source.grid || findEntry(detections_, source.files))) {
        TRY_ASSIGN(cut.detection, detection(source.files));
    }
    const auto make = [&](Paths&) -> Result<SheetPtr> {
        Result<Sheet> sheet = *whole;
        sheet->premultiplied |= source.premultiplied;
        if (whole->frames.empty()) {
            sheet = slice(*sheet, source.grid ? *source.grid : cut.detection->grids.front(),
                          source.order);
            if (!sheet) return failIn(source.files.front().string(), sheet.error());
        }
        applyClipEdits(*sheet, source.clips);
        return std::make_shared<const Sheet>(std::move(*sheet));
    };
    TRY_ASSIGN(cut.sheet, remembered(cuts_, source, findEntry(files_, source.files)->files, make));
    return cut;
}

Result<SheetPtr> Assets::map(const Path& file, const Paths& sheetFiles, Rgba standIn) {
    TRY_ASSIGN(const SheetPtr sheet, this->file(sheetFiles));
    TRY_ASSIGN(const SheetPtr image, this->file({file}));
    const auto make = [&](Paths& read) -> Result<SheetPtr> {
        TRY_ASSIGN(Sheet map, layOutMap(*image, *sheet, standIn));
        read.insert(read.end(), map.files.begin(), map.files.end());
        return std::make_shared<const Sheet>(std::move(map));
    };
    Paths read = sheet->files;
    read.push_back(file);
    return remembered(maps_, std::tuple(file, sheetFiles, standIn), read, make);
}

Result<TemplatePtr> Assets::material(const std::string& name, const Document& document) {
    const auto own = document.templates.find(name);
    const TemplateKey key{
        name, own == document.templates.end() ? std::nullopt : std::optional(own->second)};
    return remembered(templates_, key, {}, [&](Paths& read) {
        auto material = buildTemplate(name, key.second);
        if (Path(name).is_absolute()) read.emplace_back(name);
        if (material)
            read.insert(read.end(), (*material)->module.includes.begin(),
                        (*material)->module.includes.end());
        return material;
    });
}

bool Assets::needsLoading(const Document& document) const {
    for (const Layer& layer : document.layers) {
        const SheetSource& source = layer.sheet;
        const auto* file = findEntry(files_, source.files);
        if (!file) return true;
        if (file->held && isLarge(**file->held)) {
            if (source.key && !findEntry(keyed_, std::pair(source.files, *source.key))) return true;
            const bool detects = (*file->held)->frames.empty() && !source.grid;
            if (detects && !findEntry(detections_, source.files)) return true;
        }
        for (const auto& [name, value] : document.findInstance(layer.instanceId)->values) {
            if (value.kind == Value::Kind::Image && !findEntry(files_, Paths{value.image}))
                return true;
        }
    }
    return false;
}

std::vector<Path> Assets::files() const {
    std::vector<Path> all;
    for (const auto& entry : files_) all.insert(all.end(), entry.files.begin(), entry.files.end());
    for (const auto& entry : maps_) all.insert(all.end(), entry.files.begin(), entry.files.end());
    for (const auto& entry : templates_)
        all.insert(all.end(), entry.files.begin(), entry.files.end());
    std::erase_if(all, isBuiltin);
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

void Assets::forEachList(auto&& visit) {
    visit(files_);
    visit(detections_);
    visit(keyed_);
    visit(maps_);
    visit(cuts_);
    visit(templates_);
}

void Assets::forget(const Path& path) {
    forEachList([&](auto& list) {
        std::erase_if(list,
                      [&](const auto& entry) { return std::ranges::count(entry.files, path) > 0; });
    });
}

void Assets::prune() {
    forEachList([](auto& list) {
        std::erase_if(list, [](const auto& entry) { return !entry.asked; });
        for (auto& entry : list) entry.asked = false;
    });
}

}  // namespace zoetrope
