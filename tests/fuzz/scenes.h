// What the fuzzers of documents and options share.
#pragma once

#include <cmath>

#include "fuzz/fuzzer.h"
#include "model/document_file.h"
#include "scene/draw_plan.h"

namespace zoetrope {

inline const Path kSheet = "builtin:/assets/samples/walker.png";

// With the sheet and the built-in materials read already.
inline Assets warmAssets() {
    static const Assets kAssets = [] {
        Assets assets;
        require(assets.get(CutSheet{{{kSheet}}}).has_value());
        for (const std::string& name : builtinTemplateNames())
            require(assets.get(BuildTemplate(name)).has_value());
        return assets;
    }();
    return kAssets;
}

// Whatever was accepted can be saved, opens again, and is saved alike the second time.
inline void checkSaving(const Document& document) {
    const Json saved = documentToJson(document, {});
    const auto opened = documentFromJson(saved, {});
    require(opened.has_value());
    const Json again = documentToJson(*opened, {});
    require(documentToJson(documentFromJson(again, {}).value(), {}) == again);
}

// All that precedes OpenGL, with the built-in sheet in place of every image.
inline void checkDrawing(Document document, Assets& assets) {
    for (Layer& layer : document.layers) layer.sheet.files = {kSheet};
    for (Instance& instance : document.instances) {
        for (auto& [name, value] : instance.values) {
            if (value.kind == Value::Kind::Image) value.image = kSheet;
        }
    }
    const Scene scene = resolveScene(document, assets);
    for (const SceneLayer& layer : scene.layers) {
        if (!layer.sheet) continue;
        const auto plan = planDraw(scene, layer, 1024);
        if (!plan) continue;
        require(plan->quadCount >= 0);
        for (const double seconds : {0.0, -0.3, kMaxSeconds}) {
            Moment moment{fromSeconds(seconds)};
            const int step = positionOf(layer, moment).step;
            require(step >= 0 && step < layer.playlists.front().size());
            for (const Clock& clock : plan->clocks)
                require(std::isfinite(readClock(layer, clock, moment).y));
            seekStep(layer, moment, step + 1);
            require(nextChange(scene, moment).value_or(moment.time) >= moment.time);
        }
    }
}

}  // namespace zoetrope
