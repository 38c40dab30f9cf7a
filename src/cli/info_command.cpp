// zoetrope info: what was found in a file.
#include "cli/commands.h"
#include "core/names.h"
#include "sheet/checks.h"

namespace zoetrope {
namespace {

Json listOf(const std::vector<int>& numbers) {
    return Json::Array(numbers.begin(), numbers.end());
}

Json toJson(const Grid& grid) {
    return Json::Object{{"columns", grid.count.x},
                        {"rows", grid.count.y},
                        {"cell", listOf({grid.cellPx.x, grid.cellPx.y})},
                        {"margin", grid.marginPx},
                        {"spacing", grid.spacingPx}};
}

// What plays: --fps where given, else the file's own timing, else the default rate.
std::vector<double> durationsMs(const Clip& clip, const Playback& playback) {
    const bool even = playback.fps.value_or(0) != 0;
    std::vector<double> durations(clip.frames.size(),
                                  1000 / std::abs(even ? *playback.fps : kDefaultFps));
    for (size_t i = 0; i < clip.durations.size() && !even; ++i)
        durations[i] = double(clip.durations[i]) / kMillisecond;
    return durations;
}

std::vector<Grid> runnersUp(const SceneLayer& layer) {
    std::vector<Grid> grids;
    for (const GridSpec& spec :
         layer.detection ? layer.detection->grids : std::vector<GridSpec>()) {
        const auto grid = fitGrid(spec, layer.sheet->pages.front()->sizePx());
        if (grid && *grid != layer.sheet->grid) grids.push_back(*grid);
    }
    return grids;
}

void printJson(const SceneLayer& layer, const std::vector<SheetProblem>& problems) {
    const Sheet& sheet = *layer.sheet;
    Json::Array frames;
    Json::Array clips;
    Json::Array others;
    Json::Array found;
    for (const Frame& frame : sheet.frames) {
        const auto [origin, size] = frame.rectPx;
        const glm::vec2 pivotPx = frame.pivotOrCentrePx();
        frames.emplace_back(Json::Object{{"name", frame.name},
                                         {"width", frame.sizePx.x},
                                         {"height", frame.sizePx.y},
                                         {"page", frame.page},
                                         {"rect", listOf({origin.x, origin.y, size.x, size.y})},
                                         {"pivot", Json::Array{pivotPx.x, pivotPx.y}}});
    }
    for (const Clip& clip : sheet.clips) {
        const std::vector<double> durations = durationsMs(clip, layer.settings.playback);
        clips.emplace_back(Json::Object{
            {"name", clip.name},
            {"frames", listOf(clip.frames)},
            {"durations_ms", Json::Array(durations.begin(), durations.end())},
            {"direction", nameOf(clip.direction)},
            {"repeats", clip.repeats},
            {"loops", clip.repeats == 0 && layer.settings.playback.mode != PlayMode::Once}});
    }
    for (const Grid& grid : runnersUp(layer)) others.push_back(toJson(grid));
    for (const SheetProblem& problem : problems) {
        found.emplace_back(Json::Object{{"kind", problem.kind},
                                        {"message", problem.message},
                                        {"frames", listOf(problem.frames)}});
    }
    const glm::ivec2 sizePx = sheet.pages.front()->sizePx();
    const Json json = Json::Object{{"width", sizePx.x},
                                   {"height", sizePx.y},
                                   {"pages", int(sheet.pages.size())},
                                   {"grid", sheet.grid ? toJson(*sheet.grid) : Json()},
                                   {"other_grids", std::move(others)},
                                   {"frames", std::move(frames)},
                                   {"clips", std::move(clips)},
                                   {"problems", std::move(found)}};
    fmt::print("{}", json.dump());
}

std::string describe(const Grid& grid) {
    std::string text = fmt::format("{}x{} cells of {}x{}", grid.count.x, grid.count.y,
                                   grid.cellPx.x, grid.cellPx.y);
    if (grid.marginPx) text += fmt::format(", margin {}", grid.marginPx);
    if (grid.spacingPx) text += fmt::format(", spacing {}", grid.spacingPx);
    return text;
}

void printText(const SceneLayer& layer, const std::vector<SheetProblem>& problems) {
    const Sheet& sheet = *layer.sheet;
    const glm::ivec2 sizePx = sheet.pages.front()->sizePx();
    fmt::print("{}: {}x{}, {} frame{}\n", layer.settings.sheet.files.front().filename().string(),
               sizePx.x, sizePx.y, sheet.frames.size(), sheet.frames.size() == 1 ? "" : "s");
    if (sheet.grid)
        fmt::print("grid: {}{}\n", describe(*sheet.grid),
                   layer.settings.sheet.grid ? "" : " (detected)");
    for (const Grid& grid : runnersUp(layer)) fmt::print("  or: {}\n", describe(grid));
    for (const Clip& clip : sheet.clips) {
        double totalMs = 0;
        for (const double duration : durationsMs(clip, layer.settings.playback))
            totalMs += duration;
        fmt::print("clip {}: {} frame{}, {:.0f} ms, {}\n", clip.name, clip.frames.size(),
                   clip.frames.size() == 1 ? "" : "s", totalMs, nameOf(clip.direction));
    }
    for (const SheetProblem& problem : problems) fmt::print("problem: {}\n", problem.message);
}

}  // namespace

int runInfo(const Arguments& arguments) {
    const auto job = openJob(arguments);
    if (!job) return job.error();
    const SceneLayer& layer = *job->scene.findLayer(job->layerId);
    if (!layer.sheet) return report(job->scene.problems.front().error);
    const auto problems = checkSheet(
        *layer.sheet, {.background = layer.detection ? layer.detection->background : std::nullopt,
                       .wraps = layer.settings.scroll.wraps()});
    (arguments.has("--json") ? printJson : printText)(layer, problems);
    return kDone;
}

}  // namespace zoetrope
