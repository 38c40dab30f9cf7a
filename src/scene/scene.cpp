#include "scene/scene.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

#include "core/limits.h"
#include "material/library.h"

namespace zoetrope {
namespace {

// Before any copy is made, since together they could take all of the memory.
Result<void> checkKeyedPixels(const Document& document, Assets& assets) {
    constexpr std::int64_t kMaxKeyedPixels = 2 * kMaxTotalPixels;
    std::vector<std::pair<SheetPtr, Rgba>> copies;
    std::int64_t pixels = 0;
    for (const Layer& layer : document.layers) {
        if (!layer.sheet.key) continue;
        const std::pair copy(assets.file(layer.sheet.files).value_or(nullptr), *layer.sheet.key);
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
    LayerResolver(SceneLayer& layer, Assets& assets, std::vector<Problem>& problems,
                  size_t& sceneFrames)
        : layer_(layer), assets_(assets), problems_(problems), sceneFrames_(sceneFrames) {}

    void resolveMaterial(const Document& document) {
        auto material = assets_.material(layer_.instance.templateName, document);
        layer_.materialFailed = !report(Problem::Kind::Material, material);
        layer_.material = material ? *material : *assets_.material("sprite", {});
        const bool becomesCrowd =
            layer_.material->module.wantsCrowd && layer_.settings.shape.kind != Shape::Scatter;
        layer_.shape = becomesCrowd ? Shape::Crowd : layer_.settings.shape.kind;
    }

    void resolveSheet(const Result<void>& keysFit) {
        if (!checkRoom()) return;
        SheetSource source = layer_.settings.sheet;
        if (source.key && !report(Problem::Kind::Settings, keysFit)) source.key.reset();
        auto cut = assets_.cut(source);
        if (!cut && assets_.file(source.files)) {
            report(Problem::Kind::Settings, cut);
            source.grid = GridSpec();
            cut = assets_.cut(source);
        }
        if (!report(Problem::Kind::Sheet, cut)) return;
        layer_.sheet = cut->sheet;
        layer_.detection = cut->detection;
        sceneFrames_ += cut->sheet->frames.size();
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
        if (layer_.shape == Shape::Crowd && !playback.heldFrame) {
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
            if (value.kind == Value::Kind::Image) (void)assets_.file({value.image});
        }
        for (const Parameter& parameter : layer_.material->parameters) {
            const Value& value = parameter.valueIn(layer_.instance.values);
            if (value.kind != Value::Kind::Image) continue;
            auto image = parameter.type == ParameterType::Map && !layer_.sheet->grid
                             ? assets_.map(value.image, layer_.settings.sheet.files,
                                           toRgba(parameter.initial.numbers))
                             : assets_.file({value.image});
            const size_t pages = layer_.sheet->pages.size();
            if (image && parameter.type == ParameterType::Map && (*image)->pages.size() != pages) {
                image =
                    fail("{} has {} page(s) and the sheet has {}; a map is laid out like its sheet",
                         value.image.string(), (*image)->pages.size(), pages);
            }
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
    [[nodiscard]] std::string sheetName() const {
        return layer_.settings.sheet.files.front().filename().string() + ": ";
    }

    bool report(Problem::Kind kind, const auto& result, const std::string& prefix = "") {
        if (!result)
            problems_.push_back({kind, layer_.settings.id, prefixed(prefix, result.error())});
        return result.has_value();
    }

    SceneLayer& layer_;
    Assets& assets_;
    std::vector<Problem>& problems_;
    size_t& sceneFrames_;
};

// One frame's worth of canvas has no room for even one member.
glm::vec2 roomForCrowd(const SceneLayer& layer) {
    constexpr float kMembersAcross = 8;
    const float tallest = 1 + layer.crowdValue("height_variation") / 2 +
                          layer.crowdValue("row_rise") * (layer.crowdValue("rows") - 1);
    glm::vec2 sizePx(kMembersAcross * layer.crowdPitchPx(), tallest * layer.spriteBoxPx().y);
    if (!layer.settings.shape.path.empty()) sizePx.x = 0;
    for (const PathPoint& point : layer.settings.shape.path)
        sizePx = glm::max(sizePx, point.positionPx + layer.settings.placement.offsetPx);
    return glm::min(glm::ceil(sizePx), float(kMaxCanvasSidePx));
}

}  // namespace

glm::vec2 SceneLayer::pivotOf(const Frame& frame) const {
    const bool stands = (shape == Shape::Crowd || shape == Shape::Ribbon) && !sheet->marksPivots;
    return stands ? glm::vec2(frame.sizePx) * glm::vec2(0.5, 1) : frame.pivotOrCentrePx();
}

glm::ivec2 SceneLayer::placeInBox(const Frame& frame) const {
    // To the nearest pixel, so that texels stay whole; a half goes up and left.
    return glm::ceil(pivotPx - pivotOf(frame) - 0.501f);
}

glm::vec2 SceneLayer::spriteSizePx() const {
    const float heightPx = shape == Shape::Crowd     ? crowdValue("height")
                           : shape == Shape::Scatter ? settings.shape.scatterSizePx
                                                     : 0;
    const glm::vec2 framePx(frameSizePx);
    return (heightPx > 0 ? glm::vec2(framePx.x * heightPx / framePx.y, heightPx) : framePx) *
           settings.placement.scale;
}

glm::vec2 SceneLayer::spriteBoxPx() const {
    const double angle = glm::radians(double(settings.placement.rotationDegrees));
    const glm::dvec2 size = spriteSizePx();
    return std::abs(std::cos(angle)) * size +
           std::abs(std::sin(angle)) * glm::dvec2(size.y, size.x);
}

float SceneLayer::crowdValue(std::string_view name) const {
    return findParameter(crowdParameters(), name)->valueIn(settings.shape.crowd).numbers.x;
}

float SceneLayer::crowdPitchPx() const {
    return spriteSizePx().x * std::max(1 + crowdValue("gap"), 0.01f);
}

const SceneLayer* Scene::findLayer(int id) const {
    const auto found = std::ranges::find_if(
        layers, [id](const SceneLayer& layer) { return layer.settings.id == id; });
    return found == layers.end() ? nullptr : &*found;
}

glm::vec2 Scene::spriteCentrePx(const SceneLayer& layer) const {
    const glm::vec2 boxPx = layer.spriteBoxPx();
    return glm::floor((sizePx - boxPx) / 2.0f + 0.001f) + boxPx / 2.0f +
           layer.settings.placement.offsetPx;
}

std::vector<PathPoint> Scene::pathOf(const SceneLayer& layer) const {
    if (!layer.settings.shape.path.empty()) return layer.settings.shape.path;
    return {{.positionPx = {0, sizePx.y}}, {.positionPx = sizePx}};
}

std::vector<std::string> Scene::notices() const {
    std::vector<std::string> all;
    const auto add = [&](const Sheet& sheet) {
        for (const std::string& notice : sheet.notices) {
            if (std::ranges::count(all, notice) == 0) all.push_back(notice);
        }
    };
    for (const SceneLayer& layer : layers) {
        if (layer.sheet) add(*layer.sheet);
        for (const auto& [name, image] : layer.images) add(*image);
    }
    return all;
}

std::optional<ColorTags> Scene::colorTags() const {
    std::optional<ColorTags> agreed;
    for (const SceneLayer& layer : layers) {
        if (!layer.sheet || !layer.settings.visible) continue;
        const ColorTags& tags = layer.sheet->colorTags;
        if (agreed && *agreed != tags && !(agreed->meansSrgb() && tags.meansSrgb())) return {};
        if (!agreed) agreed = tags;
    }
    return agreed.value_or(ColorTags());
}

std::vector<Path> Scene::sourceFiles() const {
    std::vector<Path> files;
    const auto add = [&](const std::vector<Path>& more) {
        files.insert(files.end(), more.begin(), more.end());
    };
    for (const SceneLayer& layer : layers) {
        add(layer.settings.sheet.files);
        if (layer.sheet) add(layer.sheet->files);
        for (const auto& [name, image] : layer.images) add(image->files);
        if (Path(layer.instance.templateName).is_absolute()) add({layer.instance.templateName});
        add(layer.material->module.includes);
    }
    return files;
}

Result<void> Scene::checkNotASource(const Path& output) const {
    const Path target = resolvedPath(output);
    if (!fileExists(target)) return {};
    for (const Path& source : sourceFiles()) {
        std::error_code missing;
        if (std::filesystem::equivalent(source, target, missing)) {
            return fail("{} is one of the files that the picture is made from; choose another name",
                        output.string());
        }
    }
    return {};
}

Result<void> Scene::check() const {
    for (const Problem& problem : problems) {
        const SceneLayer* layer = findLayer(problem.layerId);
        if (!layer || layer->settings.visible) return fail(problem.error);
    }
    return {};
}

Scene resolveScene(const Document& document, Assets& assets) {
    Scene scene{.sizePx = glm::vec2(0), .background = document.canvas.background};
    const Result<void> keysFit = checkKeyedPixels(document, assets);
    size_t frames = 0;
    for (const Layer& settings : document.layers) {
        SceneLayer& layer = scene.layers.emplace_back(SceneLayer{
            .settings = settings, .instance = *document.findInstance(settings.instanceId)});
        LayerResolver resolver(layer, assets, scene.problems, frames);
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
        if (layer.sheet && layer.shape == Shape::Crowd &&
            scene.sizePx.x < 2 * layer.spriteBoxPx().x)
            scene.sizePx = glm::max(scene.sizePx, roomForCrowd(layer));
    }
    if (scene.sizePx.x <= 0) scene.sizePx = {256, 256};
    if (document.canvas.sizePx) scene.sizePx = *document.canvas.sizePx;
    scene.outputPx =
        glm::clamp(glm::round(glm::dvec2(scene.sizePx) * document.canvas.scale), 1.0, 1e9);
    return scene;
}

}  // namespace zoetrope
