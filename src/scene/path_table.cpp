#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "model/path.h"
#include "scene/tables.h"

namespace zoetrope {
namespace {

constexpr int kMaxMembers = 4'000'000;
constexpr int kMaxRanks = 64;
constexpr float kLongestMitre = 2;

glm::vec2 upOf(const PathSample& from, const PathSample& to) {
    const glm::vec2 along = glm::normalize(to.positionPx - from.positionPx);
    return {along.y, -along.x};
}

glm::vec2 mitreAt(const std::vector<PathSample>& samples, size_t at) {
    const glm::vec2 before =
        at > 0 ? upOf(samples[at - 1], samples[at]) : upOf(samples[0], samples[1]);
    const glm::vec2 after = at + 1 < samples.size() ? upOf(samples[at], samples[at + 1]) : before;
    const glm::vec2 middle = (before + after) / 2.0f;
    const float length = glm::length(middle);
    return length < 0.01f ? before : middle / length * std::min(1 / length, kLongestMitre);
}

// A mitre shears the stretches that meet at it. A sample on either side keeps that to the corner.
std::vector<PathSample> withSquaredCorners(const std::vector<PathSample>& samples, float heightPx) {
    std::vector<PathSample> squared{samples.front()};
    for (size_t i = 1; i < samples.size(); ++i) {
        const float lengthPx = glm::distance(samples[i - 1].positionPx, samples[i].positionPx);
        const float share =
            2 * heightPx * std::max(samples[i - 1].scale, samples[i].scale) / lengthPx;
        if (share < 0.45f) {
            squared.push_back(mixSamples(samples[i - 1], samples[i], share));
            squared.push_back(mixSamples(samples[i - 1], samples[i], 1 - share));
        }
        squared.push_back(samples[i]);
    }
    return squared;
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

Result<void> addRuns(PathTable& table, const SceneLayer& layer,
                     const std::vector<PathSample>& samples) {
    const std::vector<Slope> slopes = slopesFromFarToNear(samples);
    const int ranks = std::clamp(int(layer.crowdValue("rows")), 1, kMaxRanks);
    const double rankScale = std::clamp(layer.crowdValue("row_scale"), 0.1f, 1.0f);
    const double halfWidthPx = layer.spriteSizePx().x / 2;
    const double pitchPx = layer.crowdPitchPx();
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
                if (table.quads + count > kMaxMembers) {
                    return fail(
                        "the crowd would have over {} members; make them taller, or the path "
                        "shorter",
                        kMaxMembers);
                }
                table.texels.emplace_back(table.quads, slope.recedes ? first + count - 1 : first,
                                          slope.recedes ? -1 : 1, heading);
                table.texels.emplace_back(rank, scale, rise, stagger);
                table.quads += int(count);
                ++table.runs;
            }
        }
    }
    return {};
}

}  // namespace

Result<PathTable> makePathTable(const Scene& scene, const SceneLayer& layer) {
    std::vector<PathSample> samples = flattenPath(scene.pathOf(layer), layer.settings.shape.smooth);
    if (samples.size() < 2) return PathTable();
    if (layer.shape == Shape::Ribbon)
        samples = withSquaredCorners(samples, std::max(layer.spriteSizePx().y, 1.0f));

    PathTable table{.points = int(samples.size()), .length = float(samples.back().distance)};
    for (size_t i = 0; i < samples.size(); ++i) {
        const PathSample& sample = samples[i];
        table.texels.emplace_back(sample.distance, sample.positionPx, sample.scale);
        table.texels.emplace_back(mitreAt(samples, i), sample.depth, 0);
        table.texels.push_back(sample.color);
    }
    if (layer.shape == Shape::Ribbon) {
        table.quads = table.points - 1;
    } else {
        TRY(addRuns(table, layer, samples));
    }
    return table;
}

}  // namespace zoetrope
