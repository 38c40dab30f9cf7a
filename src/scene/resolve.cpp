// Reads a document's files and looks up its names, layer by layer.
#include <glm/common.hpp>

#include <algorithm>

#include "core/limits.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

// Before any copy is made, since together they could take all of the memory.
Result<void> checkKeyedPixels(const Document& document, Loader& loader) {
    constexpr std::int64_t kMaxKeyedPixels = 2 * kMaxTotalPixels;
    std::vector<std::pair<SheetPtr, Rgba>> copies;
    std::int64_t pixels = 0;
    for (const Layer& layer : document.layers) {
        if (!layer.sheet.key) continue;
        const std::pair copy(loader.get(LoadSheet{layer.sheet.files}).value_or(nullptr),
                             *layer.sheet.key);
        if (!copy.first || std::ranges::count(copies, copy) > 0) continue;
        copies.push_back(copy);
        for (const ImagePtr& page : copy.first->pages) pixels += std::ssize(page->pixels());
        if (pixels <= kMaxKeyedPixels) continue;
        return fail(
            "{}: each colour key takes a copy of its sheet, and the limit is {} million pixels in "
            "all",
            layer.sheet.files.front().string(), kMaxKeyedPixels / 1'000'000);
    }
    return {};
}

class LayerResolver {
public:
    LayerResolver(SceneLayer& layer, Loader& loader, std::vector<Problem>& problems,
                  size_t& sceneFrames)
        : layer_(layer), loader_(loader), problems_(problems), sceneFrames_(sceneFrames) {}

    void resolveMaterial(const Document& document) {
        auto material = loader_.get(BuildTemplate(layer_.instance.templateName, document));
        layer_.materialFailed = !report(Problem::Kind::Material, material);
        layer_.material = material ? *material : *loader_.get(BuildTemplate("sprite"));
        const auto shape = shapeOf(layer_.settings, *layer_.material);
        layer_.shape = report(Problem::Kind::Settings, shape, sheetName()) ? *shape : &kSprite;
    }

    void resolveSheet(const Result<void>& keysFit) {
        if (!checkRoom()) return;
        SheetSource source = layer_.settings.sheet;
        if (source.key && !report(Problem::Kind::Settings, keysFit)) source.key.reset();
        auto cut = loader_.get(CutSheet{source});
        if (!cut && loader_.get(LoadSheet{source.files})) {
            report(Problem::Kind::Settings, cut);
            source.grid = GridSpec();
            cut = loader_.get(CutSheet{source});
        }
        if (!report(Problem::Kind::Sheet, cut)) return;
        layer_.sheet = *cut;
        layer_.detection = loader_.getIfHeld(FindGrid{{source.files}});
        sceneFrames_ += layer_.sheet->frames.size();
    }

    void resolvePlaylists() {
        const Playback& playback = layer_.settings.playback;
        const Playback pace{.fps = playback.fps, .speed = playback.speed, .mode = playback.mode};
        const auto add = [&](const Playback& wanted) {
            auto playlist = makePlaylist(*layer_.sheet, wanted);
            if (!report(Problem::Kind::Settings, playlist, sheetName())) return;
            sceneFrames_ += playlist->size();
            layer_.playlists.push_back(std::move(*playlist));
        };
        if (layer_.shape->takesClips && !playback.heldFrame) {
            for (const std::string& name : layer_.settings.shape.crowdClips) {
                if (sceneFrames_ > kMaxSceneFrames) break;
                Playback chosen = pace;
                chosen.clip = name;
                add(chosen);
            }
        }
        if (layer_.playlists.empty()) add(playback);
        if (layer_.playlists.empty()) add(pace);
    }

    void resolveBox() {
        std::vector<const Frame*> played;
        for (const Playlist& playlist : layer_.playlists) {
            for (const Playlist::Step& step : playlist.steps)
                played.push_back(&layer_.sheet->frames[step.frame]);
        }
        layer_.pivotPx = layer_.pivotOf(*played.front());
        for (const Frame* frame : played)
            layer_.pivotPx = glm::max(layer_.pivotPx, layer_.pivotOf(*frame));
        for (const Frame* frame : played) {
            layer_.frameSizePx =
                glm::max(layer_.frameSizePx, layer_.placeInBox(*frame) + frame->sizePx);
        }
    }

    void resolveImages() {
        for (const auto& [name, value] : layer_.instance.values) {
            // Even one that the template does not take now: it is watched, and stays loaded.
            if (value.kind == Value::Kind::Image) (void)loader_.get(LoadSheet{{value.image}});
        }
        for (const Parameter& parameter : layer_.material->parameters) {
            const Value& value = parameter.valueIn(layer_.instance.values);
            if (value.kind != Value::Kind::Image) continue;
            auto image = parameter.type == ParameterType::Map
                             ? mapFor(parameter, value.image)
                             : loader_.get(LoadSheet{{value.image}});
            if (!image) image.error().places.push_back({value.image.string()});  // For Locate.
            if (report(Problem::Kind::Image, image, parameter.name + ": "))
                layer_.images[parameter.name] = *image;
        }
    }

    // A few lines of a document can ask for the longest clip a thousand times over. Past the limit,
    // the layer loses its sheet.
    bool checkRoom() {
        if (sceneFrames_ <= kMaxSceneFrames) return true;
        layer_.sheet = nullptr;
        layer_.playlists.clear();
        const Result<void> full =
            fail("the layers have over {} frames in all; use fewer layers, cells or repeats",
                 kMaxSceneFrames);
        return report(Problem::Kind::Settings, full, sheetName());
    }

private:
    // A grid's map is cut by the same grid; any other follows its own atlas, if it has one.
    Result<SheetPtr> mapFor(const Parameter& parameter, const Path& file) {
        const LayOutMap laidOut{
            file, {layer_.settings.sheet.files}, toRgba(parameter.initial.numbers)};
        TRY_ASSIGN(SheetPtr map,
                   layer_.sheet->grid ? loader_.get(LoadSheet{{file}}) : loader_.get(laidOut));
        if (map->pages.size() == layer_.sheet->pages.size()) return map;
        return fail("{} has {} page(s) and the sheet has {}; a map is laid out like its sheet",
                    file.string(), map->pages.size(), layer_.sheet->pages.size());
    }

    [[nodiscard]] std::string sheetName() const {
        return layer_.settings.sheet.files.front().filename().string() + ": ";
    }

    bool report(Problem::Kind kind, const auto& result, const std::string& prefix = "") {
        if (!result)
            problems_.push_back({kind, layer_.settings.id, prefixed(prefix, result.error())});
        return result.has_value();
    }

    SceneLayer& layer_;
    Loader& loader_;
    std::vector<Problem>& problems_;
    size_t& sceneFrames_;
};

}  // namespace

Scene resolveScene(const Document& document, Loader& loader) {
    Scene scene{.sizePx = glm::vec2(0), .background = document.canvas.background};
    const Result<void> keysFit = checkKeyedPixels(document, loader);
    size_t frames = 0;
    for (const Layer& settings : document.layers) {
        if (document.layers.size() > 1)
            loader.report(float(scene.layers.size()) / float(document.layers.size()));
        SceneLayer& layer = scene.layers.emplace_back(SceneLayer{
            .settings = settings, .instance = *document.findInstance(settings.instanceId)});
        LayerResolver resolver(layer, loader, scene.problems, frames);
        resolver.resolveMaterial(document);
        resolver.resolveSheet(keysFit);
        if (!layer.sheet) continue;
        resolver.resolvePlaylists();
        if (!resolver.checkRoom()) continue;
        resolver.resolveBox();
        resolver.resolveImages();
        scene.sizePx = glm::max(scene.sizePx, layer.spriteBoxPx());
    }
    for (const SceneLayer& layer : scene.layers) {
        if (layer.sheet && layer.shape->canvasPx)
            scene.sizePx = layer.shape->canvasPx(layer, scene.sizePx);
    }
    if (scene.sizePx.x <= 0) scene.sizePx = {256, 256};
    if (document.canvas.sizePx) scene.sizePx = *document.canvas.sizePx;
    scene.outputPx =
        glm::clamp(glm::round(glm::dvec2(scene.sizePx) * document.canvas.scale), 1.0, 1e9);
    return scene;
}

Scene resolveScene(const Document& document, Assets& assets) {
    Loader loader(assets);
    return resolveScene(document, loader);
}

}  // namespace zoetrope
