#include "render/renderer.h"

#include <glad/gl.h>
#include <glm/common.hpp>

#include <algorithm>

#include "render/direct_sheet.h"
#include "render/quads.h"

namespace zoetrope {

struct PreparedScene::LayerDraw {
    SceneLayer layer;  // As drawn: perhaps on a mesh, or with an earlier material.
    DrawPlan plan;
    ProgramPtr program;
    DrawTextures textures;
    // Made on the first draw at each zoom that needs another mip level.
    mutable std::optional<int> directLevel;
    mutable std::optional<DrawTextures> directTextures;
};

PreparedScene::PreparedScene() = default;
PreparedScene::PreparedScene(PreparedScene&&) noexcept = default;
PreparedScene& PreparedScene::operator=(PreparedScene&&) noexcept = default;
PreparedScene::~PreparedScene() = default;

namespace {

constexpr int kAnyLevel = 32;

void setBlend(Blend blend) {
    // Additive and multiply leave alpha alone: light and shade cover nothing.
    switch (blend) {
        case Blend::Additive: glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE); break;
        case Blend::Multiply:
            glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            break;
        default: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    (blend == Blend::Cutout ? glDisable : glEnable)(GL_BLEND);
}

void inspect(DrawPlan& plan, Channel channel) {
    if (channel == Channel::Picture) return;
    const bool cutout = plan.state.blend == Blend::Cutout;
    plan.uniforms.at("u_discardBelow").x = cutout ? plan.uniforms.at("u_cutoff").x : -1;
    plan.uniforms.at("u_channel").x = float(channel);
    plan.variant.finish = Finish::Channel;
    plan.state.blend = Blend::Alpha;
}

// Along a single sprite's more shrunken axis. The shader turns to the first mip level at 1.68; the
// two tests below keep to either side of that.
double texelsPerPixel(const SceneLayer& layer, double zoom) {
    const glm::vec2 unzoomed =
        glm::abs(layer.settings.scroll.tiling) / layer.settings.placement.scale;
    return std::max(unzoomed.x, unzoomed.y) / zoom;
}

// Whether any of the layer's textures can be shrunk enough to read a mip level.
bool mayShrink(const SceneLayer& layer, const DrawPlan& plan, const View& view) {
    if (!plan.variant.smooth || plan.material->readsSheetDirectly) return false;
    // Other shapes, a material's own tiling and moved vertices make the scale vary.
    if (!layer.shape->isSingle || plan.material->movesVertices ||
        plan.material->tilesMaps(layer.instance.values))
        return true;
    return texelsPerPixel(layer, std::min(view.zoom.x, view.zoom.y)) > 1.5;
}

// Whether the shader is sure to pass over the sheet's full size.
bool alwaysShrinks(const SceneLayer& layer, const DrawPlan& plan, const View& view) {
    const auto hasLevels = [&](int frame) {
        return plan.layout.rects[frame].empty() || topLevelOf(plan.layout.rects[frame]) > 0;
    };
    return plan.variant.smooth && layer.shape->isSingle && plan.material->isPlain && !view.urgent &&
           texelsPerPixel(layer, std::max(view.zoom.x, view.zoom.y)) > 1.7 &&
           std::ranges::all_of(plan.frames, hasLevels);
}

// Makes the mip levels of the frames that show now, and says whether the shader may read them.
bool reduceShownFrames(const SceneLayer& layer, const DrawPlan& plan, const DrawTextures& textures,
                       const Moment& moment, const View& view) {
    for (const auto& [uniform, texture] : textures.sheets)
        texture->upload(!alwaysShrinks(layer, plan, view));
    if (!mayShrink(layer, plan, view)) return false;
    std::vector<int> shown;
    const bool showsAll = layer.shape->hasMembers;
    if (!showsAll) {
        const Playlist& playlist = layer.playlists.front();
        const int step = positionOf(layer, moment).step;
        shown.push_back(playlist.steps[step].frame);
        // Any material but the plain one may read the next frame for itself.
        if (plan.variant.frameBlend != FrameBlend::None || !plan.material->isPlain)
            shown.push_back(playlist.steps[(step + 1) % playlist.size()].frame);
    }
    for (const auto& [uniform, texture] : textures.sheets) {
        for (const int frame : showsAll ? plan.frames : shown) {
            if (view.urgent && !texture->isReduced(layer.sheet, frame)) return false;
            texture->reduce(layer.sheet, plan.layout, frame);
        }
    }
    return true;
}

// Whether each screen pixel lies in one texel, so that filtering would change nothing.
bool texelsFillPixels(const SceneLayer& layer, const DrawPlan& plan, const View& view) {
    const Layer& settings = layer.settings;
    if (!layer.shape->isSingle || !plan.material->isPlain ||
        settings.frameBlend == FrameBlend::Motion || settings.placement.rotationDegrees != 0 ||
        settings.scroll.wraps() != glm::bvec2(false)) {
        return false;
    }
    const auto isWhole = [](glm::dvec2 value) { return value == glm::round(value); };
    const glm::dvec2 texelPx = view.zoom * glm::dvec2(settings.placement.scale);
    return isWhole(view.originPx + view.zoom * glm::dvec2(plan.boundsPx)) &&
           (settings.filter == Filter::Sharp ? isWhole(texelPx) : texelPx == glm::dvec2(1));
}

// Just inside the viewport, so that rounding leaves nothing to clip. A turned quad is not cut.
glm::vec4 directBounds(const SceneLayer& layer, const View& view) {
    const double insetPx = layer.settings.placement.rotationDegrees == 0 ? 0.01 : -1e20;
    return {(insetPx - view.originPx) / view.zoom,
            (glm::dvec2(view.viewportPx) - insetPx - view.originPx) / view.zoom};
}

glm::vec4 canvasToClip(const View& view) {
    const glm::dvec2 up(1, view.toWindow ? -1 : 1);
    const glm::dvec2 perPixel = 2.0 / glm::dvec2(view.viewportPx);
    return {view.zoom * perPixel * up, (view.originPx * perPixel - 1.0) * up};
}

}  // namespace

class Renderer::Parts {
public:
    using LayerDraw = PreparedScene::LayerDraw;

    Result<LayerDraw> prepareLayer(const Scene& scene, SceneLayer layer, Channel channel,
                                   std::vector<Problem>& problems) {
        TemplatePtr& lastGood = lastGoodTemplates[layer.instance.templateName];
        if (layer.materialFailed && lastGood) layer.material = lastGood;
        const auto plan = [&]() -> Result<DrawPlan> {
            auto planned = planDraw(scene, layer, textures.maxSidePx());
            if (planned) inspect(*planned, channel);
            return planned;
        };
        TRY_ASSIGN(DrawPlan planned, plan());
        // bindLayer() picks the plain material's filter from the zoom. Until then its program is
        // only a check and a fallback, so take nearest, which compiles fastest.
        Variant variant = planned.variant;
        variant.smooth = variant.smooth && !layer.material->isPlain;
        auto program = programs.get(layer.material, variant);
        if (!program) {
            problems.push_back({Problem::Kind::Material, layer.settings.id, program.error()});
            layer.material = lastGood && lastGood != layer.material
                                 ? lastGood
                                 : *Assets().get(BuildTemplate("sprite"));
            TRY_ASSIGN(planned, plan());
            program = programs.get(layer.material, planned.variant);
            TRY(program);
        } else if (!layer.materialFailed) {
            lastGood = layer.material;
        }
        DrawTextures held = textures.get(planned, **program);
        if (glGetError() == GL_OUT_OF_MEMORY) return fail("the GPU has no room for its textures");
        return LayerDraw{std::move(layer), std::move(planned), std::move(*program),
                         std::move(held)};
    }

    // Binds the program, uniforms and textures of the cheapest way that gives the layer's picture.
    const Program& bindLayer(const LayerDraw& draw, const Moment& moment, const View& view) {
        const auto level = view.urgent || view.ghost
                               ? std::nullopt
                               : directLevel(draw.layer, draw.plan, view.zoom);
        if (level && level != draw.directLevel) {
            draw.directLevel = level;
            draw.directTextures =
                makeDirectSheet(draw.layer, draw.plan, *level, textures.maxSidePx());
        }
        Variant variant = draw.plan.variant;
        variant.direct = level && draw.directTextures;
        variant.smooth =
            variant.smooth && !variant.direct && !texelsFillPixels(draw.layer, draw.plan, view);
        if (view.ghost) variant.finish = Finish::Channel;
        const ProgramPtr chosen =
            draw.plan.material->isPlain || view.ghost
                ? programs.get(draw.plan.material, variant).value_or(draw.program)
                : draw.program;
        const Program& program = *chosen;
        const bool direct = variant.direct && chosen != draw.program;
        if (std::exchange(inUse, chosen) != chosen) {
            program.use();
            ++stats.programSwitches;
        }
        program.setAll(draw.plan.uniforms);
        if (direct) {
            program.set("u_viewportPx", directBounds(draw.layer, view));
        } else {
            const bool reduced =
                reduceShownFrames(draw.layer, draw.plan, draw.textures, moment, view);
            program.set("u_maxLevel", glm::vec4(reduced ? kAnyLevel : 0));
        }
        textures.bind(direct ? *draw.directTextures : draw.textures, program);
        return program;
    }

    void drawLayer(const LayerDraw& draw, const Moment& moment, const View& view) {
        const Program& program = bindLayer(draw, moment, view);
        for (const Clock& clock : draw.plan.clocks)
            program.setClock(clock.uniform, readClock(draw.layer, clock, moment));
        program.set("u_canvasToClip", canvasToClip(view));
        program.set("u_meshTurn", {view.meshTurn, 0, 0});
        if (view.ghost) {
            program.set("u_channel", glm::vec4(-1));
            program.set("u_modulate", view.ghost->second);
        }

        // The preview meshes are convex, so dropping their back faces does a depth buffer's work.
        (draw.layer.shape->isMesh ? glEnable : glDisable)(GL_CULL_FACE);
        glFrontFace(view.toWindow ? GL_CCW : GL_CW);
        const Blend blend = view.ghost ? Blend::Alpha : draw.plan.state.blend;
        setBlend(blend);
        drawQuads(draw.plan.quadCount);
        if (blend == Blend::Multiply && !view.overOpaque) {
            // Where there is nothing to darken, the sprite shows as it is.
            glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
            drawQuads(draw.plan.quadCount);
        }
        stats.quads += draw.plan.quadCount;
    }

    void drawQuads(int count) {
        const Nanos began = now();
        stats.draws += quads.draw(count);
        stats.outsideDriver -= now() - began;
    }

    ProgramPtr inUse;  // These two belong to the draw() in progress.
    DrawStats stats;
    Quads quads;
    ProgramCache programs;
    TextureCache textures;
    std::map<std::string, TemplatePtr> lastGoodTemplates;
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}
Renderer::~Renderer() = default;

PreparedScene Renderer::prepare(Scene scene, const Inspection& inspection) {
    std::vector<PreparedScene::LayerDraw> draws;
    std::vector<Problem> problems;
    for (SceneLayer layer : scene.layers) {
        const int id = layer.settings.id;
        if (!layer.sheet ||
            (inspection.mesh ? inspection.mesh->first != id : !layer.settings.visible))
            continue;
        if (inspection.mesh) layer.shape = inspection.mesh->second;
        const std::string name = layer.settings.sheet.files.front().filename().string();
        if (auto draw =
                parts_->prepareLayer(scene, std::move(layer), inspection.channel, problems)) {
            draws.push_back(std::move(*draw));
        } else {
            problems.push_back({Problem::Kind::Settings, id, prefixed(name + ": ", draw.error())});
        }
    }

    std::vector<const DrawPlan*> plans;
    plans.reserve(draws.size());
    for (const auto& draw : draws) plans.push_back(&draw.plan);
    PreparedScene prepared;
    for (const int index : orderDraws(plans)) prepared.draws_.push_back(std::move(draws[index]));
    scene.problems.insert(scene.problems.end(), problems.begin(), problems.end());
    prepared.scene_ = std::move(scene);
    return prepared;
}

DrawStats Renderer::draw(const PreparedScene& prepared, const Moment& moment, const View& view) {
    glBlendEquation(GL_FUNC_ADD);
    const Nanos began = now();
    parts_->stats = {};
    parts_->inUse = nullptr;
    for (const auto& draw : prepared.draws_) {
        if (!view.ghost || view.ghost->first == draw.plan.layerId)
            parts_->drawLayer(draw, moment, view);
    }
    glDisable(GL_CULL_FACE);
    parts_->stats.outsideDriver += now() - began;
    return parts_->stats;
}

int Renderer::programsCompiled() const {
    return parts_->programs.compiledCount();
}

int Renderer::sheetsUploaded() const {
    return parts_->textures.sheetsUploaded();
}

int Renderer::maxTextureSidePx() const {
    return parts_->textures.maxSidePx();
}

}  // namespace zoetrope
