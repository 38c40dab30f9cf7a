// What the panels of this folder share.
#pragma once

#include "ui/app.h"

namespace zoetrope {

// The selected layer, if its sheet could be read.
[[nodiscard]] inline const SceneLayer* playingLayer(const App& app) {
    const SceneLayer* layer = app.editor.layer();
    return layer && layer->sheet ? layer : nullptr;
}

// The colour that detection found the art to stand on.
[[nodiscard]] inline std::optional<Rgba> backgroundOf(const SceneLayer& layer) {
    return layer.detection ? layer.detection->background : std::nullopt;
}

// Pauses on it if the clip has it, and otherwise holds it alone.
inline void showFrame(Editor& editor, int frame) {
    const SceneLayer& layer = *editor.layer();
    const std::vector<Playlist::Step>& steps = layer.playlists.front().steps;
    for (int step = 0; step < int(steps.size()); ++step) {
        if (steps[step].frame == frame) return editor.showStep(step);
    }
    editor.editLayer("Show frame",
                     [&](Layer& it) { it.playback.heldFrame = layer.sheet->frames[frame].name; });
}

}  // namespace zoetrope
