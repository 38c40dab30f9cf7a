#include "editor/edits/sheet_edits.h"

#include <algorithm>

namespace zoetrope {
namespace {

auto findEdit(auto& edits, std::string_view name) {
    return std::ranges::find_if(edits,
                                [&](const ClipEdit& edit) { return edit.clip.name == name; });
}

// With an empty `to`, the clip is gone.
void followRename(Layer& layer, const std::string& from, const std::string& to) {
    if (layer.playback.clip == from) layer.playback.clip = to;
    std::ranges::replace(layer.shape.crowdClips, from, to);
    std::erase(layer.shape.crowdClips, "");
}

}  // namespace

GridSpec gridSpecOf(const SceneLayer& layer) {
    if (layer.settings.sheet.grid) return *layer.settings.sheet.grid;
    return layer.detection ? layer.detection->grids.front() : GridSpec();
}

void setGrid(Layer& layer, const std::optional<GridSpec>& grid) {
    layer.sheet.grid = grid;
    playClip(layer, "");
}

void keepCellsOfClips(Layer& layer, const Sheet& sheet, CellOrder order) {
    if (!sheet.grid || order == layer.sheet.order) return;
    const glm::ivec2 count = sheet.grid->count;
    const auto placeOf = [&](int frame, CellOrder counted) {
        const glm::ivec2 cell = cellAt(frame, count, counted);
        return cell.y * count.x + cell.x;
    };
    std::vector<int> renumbered(sheet.frames.size());
    for (int frame = 0; frame < std::ssize(renumbered); ++frame)
        renumbered[placeOf(frame, order)] = frame;
    for (auto& [replaces, clip] : layer.sheet.clips) {
        const Clip* shown = sheet.findClip(clip.name);
        if (!shown || (replaces == "all" && clip.frames.empty())) continue;
        // A row that the user has named or timed is no row in the new order, but a clip of theirs.
        if (replaces != "all") replaces.clear();
        clip.frames = shown->frames;
        for (int& frame : clip.frames) frame = renumbered[placeOf(frame, layer.sheet.order)];
    }
}

void playClip(Layer& layer, std::string name) {
    layer.shape.crowdClips.clear();  // They would hide the choice.
    const Playback& was = layer.playback;
    layer.playback = {
        .clip = std::move(name), .fps = was.fps, .speed = was.speed, .mode = was.mode};
}

void playRun(Layer& layer, int from, int to) {
    playClip(layer, "");
    layer.playback.first = std::min(from, to);
    layer.playback.count = std::abs(to - from) + 1;
}

std::string freeClipName(const Sheet& sheet, const std::string& base) {
    std::string name = base;
    for (int number = 2; sheet.findClip(name); ++number) name = fmt::format("{} {}", base, number);
    return name;
}

void addClip(Layer& layer, const SceneLayer& shown) {
    Playback forwards = shown.settings.playback;
    forwards.fps.reset();
    forwards.speed = 1;
    forwards.mode = PlayMode::Loop;
    const Playlist playlist =
        makePlaylist(*shown.sheet, forwards).value_or(shown.playlists.front());
    Clip clip{.name = freeClipName(*shown.sheet, "clip")};
    for (int step = 0; step < playlist.size(); ++step) {
        clip.frames.push_back(playlist.steps[step].frame);
        if (playlist.ticksPerSecond == kSecond)
            clip.durations.push_back(playlist.startOf(step + 1) - playlist.startOf(step));
    }
    // One of that name may be waiting for the grid that it was made on.
    std::erase_if(layer.sheet.clips, [&](const ClipEdit& it) { return it.clip.name == clip.name; });
    playClip(layer, clip.name);
    layer.sheet.clips.push_back({.clip = std::move(clip)});
}

const ClipEdit* findClipEdit(const Layer& layer, std::string_view name) {
    const auto found = findEdit(layer.sheet.clips, name);
    return found == layer.sheet.clips.end() ? nullptr : &*found;
}

void changeClip(Layer& layer, const Clip& before, const Clip& after) {
    std::vector<ClipEdit>& edits = layer.sheet.clips;
    const auto found = findEdit(edits, before.name);
    Clip& clip = (found != edits.end() ? *found : edits.emplace_back(ClipEdit{before.name})).clip;
    clip.name = after.name;
    clip.direction = after.direction;
    clip.repeats = after.repeats;
    // What is left alone goes on following the file.
    if (after.frames != before.frames) clip.frames = after.frames;
    if (after.frames != before.frames || after.durations != before.durations)
        clip.durations = after.durations;
    followRename(layer, before.name, after.name);
}

void dropClipEdit(Layer& layer, const std::string& name) {
    const auto found = findEdit(layer.sheet.clips, name);
    if (found == layer.sheet.clips.end()) return;
    if (layer.playback.clip == name) playClip(layer, name);
    followRename(layer, name, found->replaces);
    layer.sheet.clips.erase(found);
}

void relocate(Document& document, const Path& lost, const Path& found) {
    const auto mend = [&](Path& file) {
        const Path beside = found.parent_path() / file.filename();
        if (file == lost) {
            file = found;
        } else if (!fileExists(file) && fileExists(beside)) {
            file = beside;
        }
    };
    for (Layer& layer : document.layers) std::ranges::for_each(layer.sheet.files, mend);
    for (Instance& instance : document.instances) {
        for (auto& [name, value] : instance.values) {
            if (value.kind == Value::Kind::Image) mend(value.image);
        }
    }
}

}  // namespace zoetrope
