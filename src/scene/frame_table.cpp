#include "scene/draw_plan.h"

namespace zoetrope {
namespace {

void addStep(Table& table, const SceneLayer& layer, const TextureLayout& layout,
             const Playlist& playlist, int step) {
    const auto [index, backwards] = playlist.steps[step];
    const Frame& frame = layer.sheet->frames[index];
    table.emplace_back(playlist.phaseOf(step), playlist.phaseOf(step, 1), index,
                       backwards ? -1 : 1);

    const RectPx& rect = layout.rects[index];
    if (rect.empty()) {
        // One texel, trimmed to lie where no read can reach it.
        table.insert(table.end(), {{0, 0, 1, 1}, {-4, -4, 0, 0}});
        return;
    }
    table.emplace_back(rect.origin, rect.size);
    table.emplace_back(layer.trimInBox(frame), frame.quarterTurns, topLevelOf(rect));
}

}  // namespace

Table makeFrameTable(const SceneLayer& layer, const TextureLayout& layout) {
    Table table(layer.playlists.size());
    const double pace = layer.playlists.front().loopsPerSecond();
    for (int clip = 0; const Playlist& playlist : layer.playlists) {
        table[clip++] = {table.size(), playlist.size(),
                         pace > 0 ? playlist.loopsPerSecond() / pace : 1, 0};
        for (int step = 0; step < playlist.size(); ++step)
            addStep(table, layer, layout, playlist, step);
        addStep(table, layer, layout, playlist, playlist.once ? playlist.size() - 1 : 0);
    }
    return table;
}

}  // namespace zoetrope
