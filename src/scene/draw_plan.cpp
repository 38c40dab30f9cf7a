#include "scene/draw_plan.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/resample.h"
#include "material/library.h"

namespace zoetrope {
namespace {

constexpr float kEverywhere = 1e30f;

glm::vec4 scalar(double value) {
    return {value, 0, 0, 0};
}

glm::vec4 pair(glm::vec2 value) {
    return {value, 0, 0};
}

int memberSeed(const SceneLayer& layer) {
    const Placement& place = layer.settings.placement;
    double seed = layer.crowdValue("seed");
    if (layer.crowdValue("seed_from_place") != 0) {
        seed += 7307 * std::round(place.offsetPx.x) + 1931 * std::round(place.offsetPx.y) +
                613 * std::round(place.depth);
    }
    return int(std::int64_t(seed) & 0xfffff);
}

void addLayerUniforms(DrawPlan& plan, const Scene& scene, const SceneLayer& layer) {
    const Layer& settings = layer.settings;
    const Placement& place = settings.placement;
    const double angle = glm::radians(double(place.rotationDegrees));
    const glm::vec2 placePx =
        layer.shape == Shape::Sprite ? scene.spriteCentrePx(layer) : place.offsetPx;
    const glm::bvec2 wraps = settings.scroll.wraps();
    plan.uniforms = {
        {"u_sheetSizePx", pair(plan.layout.sizePx)},
        {"u_sheetPremultiplied", scalar(layer.sheet->premultiplied)},
        {"u_maxLevel", scalar(0)},
        {"u_sharpness", scalar(settings.filter == Filter::Sharp)},
        {"u_frameSizePx", pair(layer.frameSizePx)},
        {"u_clipCount", scalar(double(layer.playlists.size()))},
        {"u_tiling", {settings.scroll.tiling, settings.scroll.offset}},
        {"u_wraps", pair({wraps.x || layer.shape == Shape::Ribbon, wraps.y})},
        {"u_canvasSizePx", pair(scene.sizePx)},
        {"u_placePx", {placePx, place.depth, 0}},
        {"u_spriteSizePx", pair(layer.spriteSizePx())},
        {"u_flip", pair(1.0f - 2.0f * glm::vec2(place.flip))},
        {"u_rotation", pair({std::cos(angle), std::sin(angle)})},
        {"u_modulate", glm::vec4(1)},
        {"u_opaque", scalar(plan.state.blend == Blend::Opaque)},
        {"u_pitchPx", scalar(layer.crowdPitchPx())},
        {"u_memberSeed", scalar(memberSeed(layer))},
    };
    for (const Parameter& parameter : crowdParameters()) {
        plan.uniforms[parameter.uniform] = parameter.valueIn(settings.shape.crowd).numbers;
    }

    plan.boundsPx = {-kEverywhere, -kEverywhere, kEverywhere, kEverywhere};
    if (layer.shape == Shape::Sprite && !layer.material->movesVertices) {
        plan.boundsPx = {placePx - layer.spriteBoxPx() / 2.0f,
                         placePx + layer.spriteBoxPx() / 2.0f};
    }
}

void addParameters(DrawPlan& plan, const SceneLayer& layer) {
    plan.images.push_back({.uniform = "u_sheet", .source = layer.sheet});
    for (const Parameter& parameter : layer.material->parameters) {
        const Value& value = parameter.valueIn(layer.instance.values);
        if (isImage(parameter.type)) {
            const auto image = layer.images.find(parameter.name);
            const Value& standIn = value.kind == Value::Kind::Color ? value : parameter.initial;
            plan.images.push_back({parameter.uniform, parameter.type == ParameterType::Map,
                                   image == layer.images.end() ? nullptr : image->second,
                                   standIn.numbers});
        } else if (parameter.type != ParameterType::Speed) {
            plan.uniforms[parameter.uniform] = value.numbers;
        }
    }
}

Result<void> addShape(DrawPlan& plan, const Scene& scene, const SceneLayer& layer) {
    plan.quadCount =
        layer.shape == Shape::Scatter ? layer.settings.shape.scatterCount : quadsOf(layer.shape);
    if (layer.shape != Shape::Ribbon && layer.shape != Shape::Crowd) return {};
    TRY_ASSIGN(PathTable path, makePathTable(scene, layer));
    plan.quadCount = path.quads;
    plan.pathTable = std::move(path.texels);
    plan.uniforms["u_pathPoints"] = scalar(path.points);
    plan.uniforms["u_pathRuns"] = scalar(path.runs);
    plan.uniforms["u_pathLength"] = scalar(path.length);
    return {};
}

bool commute(const DrawPlan& a, const DrawPlan& b) {
    const bool apart = a.boundsPx.z <= b.boundsPx.x || b.boundsPx.z <= a.boundsPx.x ||
                       a.boundsPx.w <= b.boundsPx.y || b.boundsPx.w <= a.boundsPx.y;
    return apart || (a.state.blend == Blend::Additive && b.state.blend == Blend::Additive);
}

}  // namespace

Result<DrawPlan> planDraw(const Scene& scene, const SceneLayer& layer, int maxTextureSidePx) {
    DrawPlan plan{
        .layerId = layer.settings.id,
        .material = layer.material,
        .variant = {layer.shape, layer.settings.filter != Filter::Nearest,
                    layer.settings.frameBlend,
                    layer.instance.state.blend == Blend::Cutout ? Finish::Cutout : Finish::Blend},
        .state = layer.instance.state,
        .clocks = clocksOf(layer)};
    for (const Playlist& playlist : layer.playlists) {
        for (const Playlist::Step& step : playlist.steps) plan.frames.push_back(step.frame);
    }
    std::ranges::sort(plan.frames);
    plan.frames.erase(std::ranges::unique(plan.frames).begin(), plan.frames.end());

    TRY_ASSIGN(plan.layout, layOutFrames(*layer.sheet, plan.frames, maxTextureSidePx));
    plan.frameTable = makeFrameTable(layer, plan.layout);
    addLayerUniforms(plan, scene, layer);
    addParameters(plan, layer);
    TRY(addShape(plan, scene, layer));
    if (std::max(plan.frameTable.size(), plan.pathTable.size()) >
        size_t(kTableWidth) * maxTextureSidePx) {
        return fail("the clips or the path are too long for this GPU's largest texture, {0}x{0}",
                    maxTextureSidePx);
    }
    return plan;
}

std::vector<ImagePtr> fitPages(const Sheet& map, const Sheet& sheet) {
    std::vector<ImagePtr> pages = map.pages;
    for (size_t i = 0; i < pages.size(); ++i) {
        const glm::ivec2 sizePx = sheet.pages[i]->sizePx();
        if (pages[i]->sizePx() != sizePx)
            pages[i] = std::make_shared<Image>(resample(*pages[i], pages[i]->bounds(), sizePx));
    }
    return pages;
}

std::vector<int> orderDraws(const std::vector<const DrawPlan*>& plans) {
    std::vector<int> listed(plans.size());
    std::iota(listed.begin(), listed.end(), 0);
    std::ranges::sort(listed, {}, [&](int index) {
        return std::tuple(plans[index]->state.order(), -plans[index]->uniforms.at("u_placePx").z,
                          index);
    });

    std::vector<int> order;
    for (const int index : listed) {
        const DrawPlan& plan = *plans[index];
        auto place = order.end();
        for (auto after = order.end(); after != order.begin(); --after) {
            const DrawPlan& other = *plans[after[-1]];
            if (other.material == plan.material && other.variant == plan.variant) {
                place = after;
                break;
            }
            if (other.state.order() != plan.state.order() || !commute(other, plan)) break;
        }
        order.insert(place, index);
    }
    return order;
}

}  // namespace zoetrope
