#include "scene/draw_plan.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>

#include "material/library.h"
#include "model/properties.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

constexpr float kEverywhere = 1e30f;

glm::vec4 scalar(double value) {
    return {value, 0, 0, 0};
}

glm::vec4 pair(glm::vec2 value) {
    return {value, 0, 0};
}

// Copies of a crowd that stand elsewhere have other members.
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
    const SpriteTransform sprite = scene.transformOf(layer);
    plan.uniforms = {
        {"u_sheetSizePx", pair(plan.layout.sizePx)},
        {"u_sheetPremultiplied", scalar(layer.sheet->premultiplied)},
        {"u_sharpness", scalar(settings.filter == Filter::Sharp)},
        {"u_frameSizePx", pair(layer.frameSizePx)},
        {"u_clipCount", scalar(double(layer.playlists.size()))},
        {"u_tiling", {settings.scroll.tiling, settings.scroll.offset}},
        {"u_wraps", pair(settings.scroll.wraps())},
        {"u_canvasSizePx", pair(scene.sizePx)},
        {"u_placePx", {settings.placement.offsetPx, settings.placement.depth, 0}},
        {"u_spriteSizePx", pair(sprite.sizePx)},
        {"u_flip", pair(sprite.flip)},
        {"u_rotation", pair(sprite.rotation)},
        {"u_modulate", glm::vec4(1)},
        {"u_opaque", scalar(plan.state.blend == Blend::Opaque)},
        {"u_memberSeed", scalar(memberSeed(layer))},
    };
    // These wait for a shape, a clock or the renderer, and a material that reads one gets 0.
    for (const char* idle :
         {"u_pathPoints", "u_pathRuns", "u_pathLength", "u_pitchPx", "u_walk", "u_clock",
          "u_maxLevel", "u_meshTurn", "u_channel", "u_discardBelow"}) {
        if (std::ranges::count(plan.clocks, idle, &Clock::uniform) == 0) plan.uniforms[idle] = {};
    }
    for (const Parameter& parameter : crowdParameters())
        plan.uniforms[parameter.uniform] = parameter.valueIn(settings.shape.crowd).numbers;
    for (const Property& row : properties()) {
        if (!row.storage.uniform.empty())
            plan.uniforms[row.storage.uniform] = uniformValue(row, settings);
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

// OpenGL and engines pass over a misspelt uniform, and read one that nobody set as 0.
void assertUniformsMatch(const DrawPlan& plan, const Shape& shape) {
    // The names follow from these two, which a thousand layers in a row may share.
    thread_local std::pair<const Template*, const Shape*> lastChecked;
    const std::pair subject(plan.material.get(), &shape);
    if (subject == lastChecked) return;

    std::set<std::string_view> unset;
    for (const std::string& file :
         {std::string("uniforms"), fmt::format("shape/{}", plan.variant.shape)}) {
        for (const Declaration& it :
             builtinModule("shaders/pipeline/" + file + ".glsl").declarations) {
            if (it.kind == Declaration::Kind::Uniform) unset.insert(it.names.front());
        }
    }
    for (const Parameter& parameter : crowdParameters()) unset.insert(parameter.uniform);
    for (const Parameter& parameter : plan.material->parameters) unset.insert(parameter.uniform);
    const auto given = [&](std::string_view name) {
        if (!unset.erase(name)) throw std::logic_error(fmt::format("{} is not declared", name));
    };
    for (const auto& [name, value] : plan.uniforms) given(name);
    for (const Clock& clock : plan.clocks) given(clock.uniform);
    for (const PlannedImage& image : plan.images) given(image.uniform);
    given("u_frames");
    given("u_path");
    if (!unset.empty()) throw std::logic_error(fmt::format("nothing sets {}", *unset.begin()));
    lastChecked = subject;
}

// Whether the picture is the same whichever is drawn first.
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
        .variant = {layer.shape->name, layer.settings.filter != Filter::Nearest,
                    layer.settings.frameBlend,
                    layer.instance.state.blend == Blend::Cutout ? Finish::Cutout : Finish::Blend},
        .state = layer.instance.state,
        .rank = layer.drawRank(),
        .quadCount = layer.shape->quads,
        .clocks = clocksOf(layer),
        .boundsPx = {-kEverywhere, -kEverywhere, kEverywhere, kEverywhere}};
    for (const Playlist& playlist : layer.playlists) {
        for (const Playlist::Step& step : playlist.steps) plan.frames.push_back(step.frame);
    }
    std::ranges::sort(plan.frames);
    plan.frames.erase(std::ranges::unique(plan.frames).begin(), plan.frames.end());

    TRY_ASSIGN(plan.layout, layOutFrames(*layer.sheet, plan.frames, maxTextureSidePx));
    plan.frameTable = makeFrameTable(layer, plan.layout);
    addLayerUniforms(plan, scene, layer);
    addParameters(plan, layer);
    if (layer.shape->plan) TRY(layer.shape->plan(plan, scene, layer));
    assertUniformsMatch(plan, *layer.shape);
    if (std::max(plan.frameTable.size(), plan.pathTable.size()) >
        size_t(kTableWidth) * maxTextureSidePx) {
        return fail("the clips or the path are too long for this GPU's largest texture, {0}x{0}",
                    maxTextureSidePx);
    }
    return plan;
}

std::vector<int> orderDraws(const std::vector<const DrawPlan*>& plans) {
    std::vector<int> listed(plans.size());
    std::iota(listed.begin(), listed.end(), 0);
    std::ranges::sort(listed, {}, [&](int index) { return std::pair(plans[index]->rank, index); });

    // Each draw moves back to just after one with its program, if all that it passes commute with
    // it.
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
