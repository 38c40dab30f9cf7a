#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

#include "assets/recipes.h"
#include "formats/map_layout.h"

namespace zoetrope {
namespace {

using MotionFit = FitMotion::Product;

constexpr int kMostPairs = 6;
constexpr int kProbesAcross = 40;

// Premultiplied, so that the colour of what cannot be seen does not count.
glm::vec4 sampleAt(const Image& image, glm::vec2 uv) {
    const glm::vec2 at = uv * glm::vec2(image.sizePx()) - 0.5f;
    const auto texel = [&](int right, int down) {
        const glm::ivec2 place = glm::clamp(glm::ivec2(glm::floor(at)) + glm::ivec2(right, down),
                                            glm::ivec2(0), image.sizePx() - 1);
        const Rgba color = image.at(place.x, place.y);
        return glm::vec4(color.r, color.g, color.b, 255) * float(color.a);
    };
    const glm::vec2 share = glm::fract(at);
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x),
                    glm::mix(texel(0, 1), texel(1, 1), share.x), share.y);
}

// A frame, and its vectors at an even spread of places.
struct Probed {
    Image picture;
    std::vector<std::pair<glm::vec2, glm::vec2>> moves;  // The UV, and the vector in -1..1.
};

Probed probe(const Sheet& sheet, const Sheet& map, const Frame& frame) {
    Probed probed{restoreFrame(sheet, frame)};
    const Image vectors = restoreFrame(map, frame);
    const glm::ivec2 last = frame.trimPx + frame.trimmedSizePx() - 1;
    for (int y = 0; y < kProbesAcross; ++y) {
        for (int x = 0; x < kProbesAcross; ++x) {
            const glm::vec2 uv = (glm::vec2(x, y) + 0.5f) / float(kProbesAcross);
            const glm::ivec2 inArt =
                glm::clamp(glm::ivec2(uv * glm::vec2(frame.sizePx)), frame.trimPx, last);
            const glm::ivec2 at = glm::clamp(inArt, glm::ivec2(0), frame.sizePx - 1);
            const Rgba stored = vectors.at(at.x, at.y);
            probed.moves.emplace_back(uv, glm::vec2(stored.r, stored.g) / 127.5f - 1.0f);
        }
    }
    return probed;
}

using Pairs = std::vector<std::pair<Probed, Probed>>;

// How much the two frames differ where the shader has slid each half-way toward the other.
double ghosting(const Pairs& pairs, const MotionFit& fit) {
    const glm::vec2 half = glm::vec2(1, fit.flipGreen ? -1 : 1) * fit.strength / 2.0f;
    double sum = 0;
    for (const auto& [now, next] : pairs) {
        for (size_t i = 0; i < now.moves.size(); ++i) {
            const auto& [uv, move] = now.moves[i];
            sum += glm::distance(sampleAt(now.picture, uv - move * half),
                                 sampleAt(next.picture, uv + next.moves[i].second * half));
        }
    }
    return sum;
}

}  // namespace

Result<MotionFit> FitMotion::make(Loader& loader) const {
    TRY(loader.proceed());
    const Sheet vectors{.pages = fitPages(*map, *sheet)};
    const int steps = int(frames.size()) - 1;
    const int count = std::min(steps, kMostPairs);
    Pairs pairs;
    for (int pair = 0; pair < count; ++pair) {
        const int step = (2 * pair + 1) * steps / (2 * count);
        const Frame& now = sheet->frames[frames[step]];
        const Frame& next = sheet->frames[frames[step + 1]];
        if (!now.rectPx.empty() && !next.rectPx.empty())
            pairs.emplace_back(probe(*sheet, vectors, now), probe(*sheet, vectors, next));
    }

    const double ofFade = ghosting(pairs, {});
    MotionFit best;
    double least = ofFade;
    const auto consider = [&](const MotionFit& fit) {
        const double found = ghosting(pairs, fit);
        if (found < least) best = fit;
        least = std::min(least, found);
    };
    // Half an octave at a time from 1 down to 1/512, then ever closer round the best.
    constexpr int kHalfOctaves = 18;
    for (int step = 0; step <= kHalfOctaves; ++step) {
        loader.report(float(step) / kHalfOctaves);
        TRY(loader.proceed());
        for (const float sign : {1.0f, -1.0f}) {
            for (const bool flip : {false, true})
                consider({sign * std::exp2(-0.5f * float(step)), flip});
        }
    }
    for (const float octaves : {0.25f, 0.12f, 0.06f, 0.03f, 0.015f}) {
        const MotionFit centre = best;
        for (const float way : {1.0f, -1.0f})
            consider({centre.strength * std::exp2(way * octaves), centre.flipGreen});
    }
    if (least >= 0.85 * ofFade)
        return fail("no strength makes this map line the frames up. Is it this sheet's?");
    best.strength = std::round(best.strength * 1e4f) / 1e4f;
    return best;
}

}  // namespace zoetrope
