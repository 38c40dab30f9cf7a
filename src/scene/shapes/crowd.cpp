// Ranks of members along a path. Its table follows the path's points, never the number of members.
#include <glm/common.hpp>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "material/library.h"
#include "scene/shapes/on_path.h"

namespace zoetrope {
namespace {

constexpr int kMaxMembers = 4'000'000;
constexpr int kMaxRanks = 64;
// crowd.glsl counts on these.
constexpr int kSpeedSteps = 16;
constexpr int kWalkWrap = 1 << 20;

// From one member to the next, in pixels.
float pitchOf(const SceneLayer& layer) {
    return layer.spriteSizePx().x * std::max(1 + layer.crowdValue("gap"), 0.01f);
}

// A stretch of the path that only comes nearer, or only goes away.
struct Slope {
    double start;
    double end;
    bool recedes;
    double farness;
};

// Depth decides; at one depth, what is higher on the canvas is farther.
double farnessOf(const PathSample& sample) {
    return sample.depth * 4 * kMaxCoordinate - sample.positionPx.y;
}

std::vector<Slope> slopesFromFarToNear(const std::vector<PathSample>& samples) {
    std::vector<Slope> slopes;
    double startFarness = 0;
    for (size_t i = 1; i < samples.size(); ++i) {
        const bool recedes = farnessOf(samples[i]) > farnessOf(samples[i - 1]);
        if (slopes.empty() || slopes.back().recedes != recedes) {
            slopes.push_back({.start = samples[i - 1].distance, .recedes = recedes});
            startFarness = farnessOf(samples[i - 1]);
        }
        slopes.back().end = samples[i].distance;
        slopes.back().farness = (startFarness + farnessOf(samples[i])) / 2;
    }
    std::ranges::sort(slopes, {},
                      [](const Slope& slope) { return std::pair(-slope.farness, slope.start); });
    return slopes;
}

// Two texels for each run of members: first quad, first place, step, heading; rank, its scale, its
// rise in member heights, its stagger in places.
Result<void> addRuns(DrawPlan& plan, const SceneLayer& layer,
                     const std::vector<PathSample>& samples) {
    const std::vector<Slope> slopes = slopesFromFarToNear(samples);
    const int ranks = std::clamp(int(layer.crowdValue("rows")), 1, kMaxRanks);
    const double rankScale = std::clamp(layer.crowdValue("row_scale"), 0.1f, 1.0f);
    const double halfWidthPx = layer.spriteSizePx().x / 2;
    const double pitchPx = pitchOf(layer);
    std::vector<float> headings{1};
    if (layer.crowdValue("turned") > 0) headings = {-1, 1};

    for (int rank = ranks - 1; rank >= 0; --rank) {
        const double scale = std::pow(rankScale, rank);
        // Each rank rises by less than the one before, as it would in perspective.
        const double rise =
            layer.crowdValue("row_rise") * (rankScale < 1 ? (1 - scale) / (1 - rankScale) : rank);
        const double stagger = std::fmod(rank * 0.382, 1);
        const auto placeAt = [&](double distance) {
            return std::floor((distance / scale - halfWidthPx) / pitchPx);
        };
        for (const Slope& slope : slopes) {
            // Walking, stagger and stray carry a member up to three places from its own.
            const double first = placeAt(slope.start) - (slope.start == 0 ? 3 : 0);
            const double count =
                placeAt(slope.end) + (slope.end == samples.back().distance ? 3 : 0) - first;
            if (count <= 0) continue;
            for (const float heading : headings) {
                if (plan.quadCount + count > kMaxMembers) {
                    return fail(
                        "the crowd would have over {} members; make them taller, or the path "
                        "shorter",
                        kMaxMembers);
                }
                plan.pathTable.emplace_back(plan.quadCount,
                                            slope.recedes ? first + count - 1 : first,
                                            slope.recedes ? -1 : 1, heading);
                plan.pathTable.emplace_back(rank, scale, rise, stagger);
                plan.quadCount += int(count);
                ++plan.uniforms.at("u_pathRuns").x;
            }
        }
    }
    return {};
}

Result<void> plan(DrawPlan& plan, const Scene& scene, const SceneLayer& layer) {
    plan.uniforms.at("u_pitchPx").x = pitchOf(layer);
    plan.quadCount = 0;
    const std::vector<PathSample> samples = samplePath(scene, layer);
    if (samples.size() < 2) return {};
    planPath(plan, samples);
    return addRuns(plan, layer, samples);
}

// One frame's worth of canvas has no room for even one member.
glm::vec2 canvasFor(const SceneLayer& layer, glm::vec2 canvasPx) {
    constexpr float kMembersAcross = 8;
    if (canvasPx.x >= 2 * layer.spriteBoxPx().x) return canvasPx;
    const float tallest = 1 + layer.crowdValue("height_variation") / 2 +
                          layer.crowdValue("row_rise") * (layer.crowdValue("rows") - 1);
    glm::vec2 sizePx(kMembersAcross * pitchOf(layer), tallest * layer.spriteBoxPx().y);
    if (!layer.settings.shape.path.empty()) sizePx.x = 0;
    for (const PathPoint& point : layer.settings.shape.path)
        sizePx = glm::max(sizePx, point.positionPx + layer.settings.placement.offsetPx);
    return glm::max(canvasPx, glm::min(glm::ceil(sizePx), float(kMaxCanvasSidePx)));
}

void addClocks(const SceneLayer& layer, std::vector<Clock>& clocks) {
    const bool mixedLengths = std::ranges::any_of(layer.playlists, [&](const Playlist& it) {
        return it.loopsPerSecond() != layer.playlists.front().loopsPerSecond();
    });
    const bool mixedSpeeds = layer.crowdValue("speed_variation") > 0;
    Clock& playhead = clocks.front();
    playhead.loopsAfter = mixedLengths ? playhead.wrap : mixedSpeeds ? kSpeedSteps : 1;
    playhead.smooth |= mixedLengths || mixedSpeeds || layer.crowdValue("phase_variation") > 0;
    const double placesPerSecond = widen(layer.crowdValue("walk_speed")) / pitchOf(layer);
    clocks.push_back({"u_walk", placesPerSecond, kWalkWrap, kWalkWrap});
}

// For two frames of one size.
std::int64_t difference(const Sheet& sheet, int first, int second) {
    const Image a = restoreFrame(sheet, sheet.frames[first]);
    const Image b = restoreFrame(sheet, sheet.frames[second]);
    std::int64_t sum = 0;
    for (size_t i = 0; i < a.pixels().size(); ++i) {
        const Rgba p = a.pixels()[i];
        const Rgba q = b.pixels()[i];
        sum += std::abs(p.r * p.a - q.r * q.a) + std::abs(p.g * p.a - q.g * q.a) +
               std::abs(p.b * p.a - q.b * q.a);
    }
    return sum;
}

// A grid may hold a person in each row, and a member that played it all would turn into each in
// turn. The sign is that rows end more like their own start than like the next one's.
std::vector<std::string> rowsThatAreCycles(const Sheet& sheet) {
    std::vector<std::string> rows;
    std::int64_t lead = 0;
    const Clip* above = nullptr;
    for (const Clip& row : sheet.clips) {
        if (!sheet.grid || !row.name.starts_with("row")) continue;
        if (above) {
            lead += difference(sheet, above->frames.back(), row.frames.front()) -
                    difference(sheet, above->frames.back(), above->frames.front());
        }
        above = &row;
        rows.push_back(row.name);
    }
    return lead > 0 ? rows : std::vector<std::string>();
}

void setUp(Layer& layer, const SceneLayer& shown, glm::vec2 spritePx, glm::vec2 canvasPx) {
    // It starts and ends outside the canvas, so that members walk in and out.
    startPath(layer, canvasPx.x, 0.8f * canvasPx.y, 0.04f * canvasPx.y, spritePx.x);
    if (!layer.shape.crowd.empty()) return;
    const auto number = [](float x) { return Value{.numbers = {x, 0, 0, 0}}; };
    layer.shape.crowd = {{"walk_speed", number(std::ceil(spritePx.y / 2))},
                         {"rows", number(3)},
                         {"turned", number(0.25f)}};
    const bool playsAll = shown.playlists.front().clip == "all" && !layer.playback.count;
    if (playsAll && layer.shape.crowdClips.empty())
        layer.shape.crowdClips = rowsThatAreCycles(*shown.sheet);
}

}  // namespace

constinit const Shape kCrowd{
    .name = "crowd",
    .help = "A crowd fills a path with people.",
    .isOnPath = true,
    .hasMembers = true,
    .takesClips = true,
    .fixedAtExport =
        "The path and the crowd's height, gap, seed and ranks are fixed at export, and so is "
        "whether any member is turned.",
    .whyNoLoop = "a crowd loops sooner with one clip and --set speed_variation=0",
    .parameters = [] { return std::span(crowdParameters()); },
    .heightPx = [](const SceneLayer& layer) { return layer.crowdValue("height"); },
    .canvasPx = canvasFor,
    .addClocks = addClocks,
    .plan = plan,
    .covers = [](const Scene& scene, const SceneLayer& layer, const Moment&, glm::vec2 pointPx,
                 bool) { return bandCovers(scene, layer, pointPx, true); },
    .setUp = setUp,
};

}  // namespace zoetrope
