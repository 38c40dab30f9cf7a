#include "engines/effect.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/text.h"
#include "encoders/png.h"
#include "engines/writing.h"
#include "formats/map_layout.h"
#include "material/library.h"
#include "scene/shapes/shape.h"

namespace zoetrope::engines {
namespace {

constexpr double kLastPhase = 0.999999;  // Nearer to 1, a float would round up and start again.
constexpr int kPhoneSidePx = 4096;
constexpr int kDesktopSidePx = 16'384;

const LinkedUniform* findUniform(const Effect& effect, std::string_view name) {
    const auto found = std::ranges::find(effect.code.uniforms, name, &LinkedUniform::name);
    return found == effect.code.uniforms.end() ? nullptr : &*found;
}

void addInputs(Effect& effect) {
    const DrawPlan& plan = effect.plan;
    const auto add = [&](const std::string& name, const Parameter* parameter) {
        const LinkedUniform* uniform = findUniform(effect, name);
        if (uniform && plan.uniforms.contains(name) &&
            std::ranges::count(effect.inputs, name, &Input::name) == 0)
            effect.inputs.push_back({*uniform, plan.uniforms.at(name), parameter});
    };
    for (const Parameter& parameter : plan.material->parameters) add(parameter.uniform, &parameter);
    for (const Parameter& parameter : crowdParameters()) {
        // The path table has places for members that face the other way only if some do.
        if (parameter.name != "turned" || plan.uniforms.at(parameter.uniform).x > 0)
            add(parameter.uniform, &parameter);
    }
    for (const LinkedUniform& uniform : effect.code.uniforms) add(uniform.name, nullptr);
}

void addClocks(Effect& effect, const SceneLayer& layer) {
    const Playlist& playlist = layer.playlists.front();
    for (const Clock& clock : effect.plan.clocks) {
        const LinkedUniform* uniform = findUniform(effect, clock.uniform);
        if (!uniform) continue;
        ClockInput input{*uniform, clock.rate, clock.wrap};
        // A material can read the phase of a clip that has but one frame.
        if (clock.uniform == kPlayhead) input.rate = playlist.loopsPerSecond();
        if (clock.stops)
            input.rest =
                std::min(playlist.phaseOf(playlist.size() - 1, kRestingFraction), kLastPhase);
        input.parameter = findParameter(layer.material->parameters, bareName(*uniform));
        effect.clocks.push_back(std::move(input));
    }
}

// As stacked_levels.glsl reads it.
Image withLevels(const Image& texture, const DrawPlan& plan, bool premultiplied) {
    const glm::ivec2 sizePx = texture.sizePx();
    Image stacked({sizePx.x, sizePx.y + sizePx.y / 2});
    copyPixels(texture, texture.bounds(), stacked, {0, 0});
    for (const int frame : plan.frames) {
        const RectPx& rect = plan.layout.rects[frame];
        reduceFrame(texture, rect, rect, premultiplied,
                    [&](int level, const RectPx& at, const Image& pixels) {
                        const glm::ivec2 origin(sizePx.x - (sizePx.x >> (level - 1)), sizePx.y);
                        copyPixels(pixels, pixels.bounds(), stacked, origin + at.origin);
                    });
    }
    return stacked;
}

std::string encodeImage(const PlannedImage& image, const DrawPlan& plan) {
    if (!image.source) {
        Image texel({1, 1});
        texel.at(0, 0) = toRgba(image.color);
        return encodePng(texel);
    }
    if (!image.followsLayout) return encodePng(*image.source->pages.front());
    const Sheet& sheet = *plan.images.front().source;
    const ImagePtr texture = composeTexture(sheet, plan.layout, fitPages(*image.source, sheet));
    if (plan.uniforms.at("u_maxLevel").x == 0) return encodePng(*texture);
    return encodePng(withLevels(*texture, plan, image.source->premultiplied));
}

void addTextures(Effect& effect) {
    const DrawPlan& plan = effect.plan;
    for (const PlannedImage& image : plan.images) {
        const LinkedUniform* uniform = findUniform(effect, image.uniform);
        if (!uniform) continue;
        effect.images.push_back({*uniform,
                                 fmt::format("{}_{}.png", effect.name, bareName(*uniform)),
                                 encodeImage(image, plan)});
    }
    if (const auto* frames = findUniform(effect, "u_frames"))
        effect.tables.push_back({*frames, plan.frameTable});
    if (const auto* path = findUniform(effect, "u_path"))
        effect.tables.push_back({*path, plan.pathTable});
}

void chooseLevels(Effect& effect) {
    DrawPlan& plan = effect.plan;
    glm::ivec2 sizePx = plan.layout.sizePx;
    if (plan.material->readsSheetDirectly) {
        effect.limits.emplace_back(
            "The material reads a sheet as a plain texture, which is filtered and repeats once "
            "exported, and has no smaller copies to show when it is shrunk.");
    } else if (plan.variant.smooth && sizePx.y + sizePx.y / 2 <= kDesktopSidePx) {
        plan.uniforms.at("u_maxLevel").x = float(topLevelOf({{0, 0}, sizePx}));
        sizePx.y += sizePx.y / 2;
    } else if (plan.variant.smooth) {
        effect.limits.emplace_back(
            "The sheet is too tall to carry smaller copies of itself, so it shimmers when it is "
            "shrunk.");
    }
    if (std::max(sizePx.x, sizePx.y) > kPhoneSidePx) {
        effect.limits.push_back(
            fmt::format("The texture is {}x{}, and many phones stop at {} a side.", sizePx.x,
                        sizePx.y, kPhoneSidePx));
    }
}

// Engines cull by it. It errs on the large side, since parameters can enlarge and move sprites.
glm::vec4 boundsOf(const Scene& scene, const SceneLayer& layer) {
    const glm::vec2 shiftPx = layer.settings.placement.offsetPx;
    glm::vec2 reachPx = scene.sizePx / 2.0f;
    float scale = 1;
    if (layer.shape->isOnPath) {
        for (const PathPoint& point : scene.pathOf(layer)) {
            reachPx = glm::max(reachPx, glm::abs(point.positionPx - scene.sizePx / 2.0f));
            scale = std::max(scale, point.scale);
        }
    }
    const float ranks =
        layer.shape->isOnPath && layer.shape->hasMembers ? layer.crowdValue("rows") : 0;
    reachPx = glm::ceil(reachPx + glm::abs(shiftPx) + (1 + ranks) * scale * layer.spriteBoxPx());
    return {-reachPx, 2.0f * reachPx};
}

glm::vec4 backdropOf(const Scene& scene, const SceneLayer& layer) {
    if (scene.background.a > 0) return toFloats(scene.background);
    return layer.instance.state.blend == Blend::Multiply ? glm::vec4(1)
                                                         : glm::vec4(0.14, 0.145, 0.175, 1);
}

void noteWhatStaysBehind(Effect& effect, const Scene& scene, const SceneLayer& layer) {
    Limits& limits = effect.limits;
    if (scene.layers.size() > 1) {
        limits.push_back(fmt::format(
            "Only the layer '{}' is exported, of {}; export each of the others on its own.",
            effect.title, scene.layers.size()));
    }
    if (layer.sheet->clips.size() > layer.playlists.size())
        limits.emplace_back(
            "Only the frames that play are exported; export each other clip on its own.");
    if (!layer.shape->fixedAtExport.empty()) limits.emplace_back(layer.shape->fixedAtExport);
}

}  // namespace

std::string Input::group() const {
    if (!parameter) return "Layout";
    return parameter->group.empty() ? "Material" : parameter->group;
}

glm::vec2 Input::range() const {
    glm::vec2 ends(parameter->min, parameter->max);
    for (int i = 0; i < rowsOf(type); ++i)
        ends = {std::min(ends.x, value[i]), std::max(ends.y, value[i])};
    return ends;
}

std::string Input::numbers() const {
    if (type == "bool") return value.x != 0 ? "true" : "false";
    if (type == "int") return fmt::format("{}", int(value.x));
    return floatsText(value, rowsOf(type));
}

ParseTree Effect::read() const {
    std::vector<std::string> texts;
    texts.reserve(code.declarations.size());
    for (const Declaration* declaration : code.declarations) texts.push_back(declaration->text);
    return parseGlsl(join(texts, "\n\n"), code.uniforms);
}

// Names that differ only in letters outside ASCII must still differ.
std::string fileNameOf(std::string_view title) {
    std::string name = lowerCase(asWords(title, '_')).substr(0, kLongestFileName);
    if (name.empty() || name[0] < 'a') name = name.empty() ? "effect" : "effect_" + name;
    if (std::ranges::any_of(title, [](char c) { return (c & 0x80) != 0; }))
        name += "_" + digestOf(title).substr(0, 4);
    return name;
}

std::string bareName(const LinkedUniform& uniform) {
    return uniform.name.substr(2);
}

Result<Effect> makeEffect(const Scene& scene, const SceneLayer& layer,
                          const ShaderSettings& settings) {
    for (const Problem& problem : scene.problems) {
        if (problem.layerId == layer.settings.id) return fail(problem.error);
    }
    if (!layer.sheet) return fail("the layer '{}' has no sheet", layer.settings.name);
    auto plan = planDraw(scene, layer, kPhoneSidePx);
    if (!plan) plan = planDraw(scene, layer, kDesktopSidePx);
    if (!plan) return fail("{}: {}", layer.settings.name, plan.error().message);

    Effect effect{.title = settings.name,
                  .name = fileNameOf(settings.name),
                  .plan = std::move(*plan),
                  .canvasPx = scene.sizePx,
                  .boundsPx = boundsOf(scene, layer),
                  .backdrop = backdropOf(scene, layer),
                  .startSeconds = toSeconds(settings.start)};
    effect.code = linkTogether(*layer.material, effect.plan.variant, kStackedLevels);
    noteWhatStaysBehind(effect, scene, layer);
    chooseLevels(effect);
    addInputs(effect);
    addClocks(effect, layer);
    addTextures(effect);
    return effect;
}

}  // namespace zoetrope::engines
