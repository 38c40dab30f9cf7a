#include "scene/scene.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <set>

#include "material/library.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

SpriteTransform uncentredTransform(const SceneLayer& layer) {
    const Placement& place = layer.settings.placement;
    const double angle = glm::radians(double(place.rotationDegrees));
    return {.sizePx = layer.spriteSizePx(),
            .flip = 1.0f - 2.0f * glm::vec2(place.flip),
            .rotation = {std::cos(angle), std::sin(angle)}};
}

}  // namespace

glm::vec2 SceneLayer::pivotOf(const Frame& frame) const {
    const bool stands = shape->isOnPath && !sheet->marksPivots;
    return stands ? glm::vec2(frame.sizePx) * glm::vec2(0.5, 1) : frame.pivotOrCentrePx();
}

glm::ivec2 SceneLayer::placeInBox(const Frame& frame) const {
    // To the nearest pixel, so that texels stay whole; a half goes up and left.
    return glm::ceil(pivotPx - pivotOf(frame) - 0.501f);
}

glm::vec2 SceneLayer::spriteSizePx() const {
    const float heightPx = shape->heightPx ? shape->heightPx(*this) : 0;
    const glm::vec2 framePx(frameSizePx);
    return (heightPx > 0 ? glm::vec2(framePx.x * heightPx / framePx.y, heightPx) : framePx) *
           settings.placement.scale;
}

glm::vec2 SceneLayer::spriteBoxPx() const {
    return uncentredTransform(*this).boxPx();
}

float SceneLayer::crowdValue(std::string_view name) const {
    return findParameter(crowdParameters(), name)->valueIn(settings.shape.crowd).numbers.x;
}

FitMotion SceneLayer::motionToFit() const {
    // Vectors point to the next frame of the sheet, whichever way the clip plays.
    std::set<int> frames;
    for (const Playlist::Step& step : playlists.front().steps) frames.insert(step.frame);
    return {sheet, images.at("motion_map"), {frames.begin(), frames.end()}};
}

const SceneLayer* Scene::findLayer(int id) const {
    const auto found = std::ranges::find_if(
        layers, [id](const SceneLayer& layer) { return layer.settings.id == id; });
    return found == layers.end() ? nullptr : &*found;
}

SpriteTransform Scene::transformOf(const SceneLayer& layer) const {
    SpriteTransform sprite = uncentredTransform(layer);
    const glm::vec2 cornerPx = glm::floor((sizePx - sprite.boxPx()) / 2.0f + 0.001f);
    sprite.centrePx = cornerPx + sprite.boxPx() / 2.0f + layer.settings.placement.offsetPx;
    return sprite;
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
        if (!layer.isShown()) continue;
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

}  // namespace zoetrope
