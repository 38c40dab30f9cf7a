// Boxes of colours are cut where that removes the most error; k-means then polishes their means.
#include "encoders/gif/quantize.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace zoetrope::gif {
namespace {

constexpr std::array kChannels{&Rgba::r, &Rgba::g, &Rgba::b};
constexpr int kPolishingRounds = 4;

struct Cluster {
    double count = 0;
    std::array<double, 3> sum{};

    void add(const CountedColor& entry) {
        count += entry.count;
        for (int i = 0; i < 3; ++i) sum[i] += entry.count * (entry.color.*kChannels[i]);
    }
    void add(const Cluster& other, double times) {
        count += times * other.count;
        for (int i = 0; i < 3; ++i) sum[i] += times * other.sum[i];
    }
    [[nodiscard]] Rgba mean() const {
        const auto channel = [&](int i) { return std::uint8_t(std::lround(sum[i] / count)); };
        return {channel(0), channel(1), channel(2), 255};
    }
    // The squared error is a constant less this.
    [[nodiscard]] double score() const {
        return (sum[0] * sum[0] + sum[1] * sum[1] + sum[2] * sum[2]) / count;
    }
};

// Colours, and the best cut through them: up to `limit` in `channel`, and the rest.
struct Box {
    std::span<CountedColor> colors;
    Cluster whole;
    double gain = 0;
    int channel = 0;
    int limit = 0;
};

Box makeBox(std::span<CountedColor> colors) {
    Box box{colors};
    std::array<std::array<Cluster, 256>, 3> slices{};
    for (const CountedColor& entry : colors) {
        box.whole.add(entry);
        for (int i = 0; i < 3; ++i) slices[i][entry.color.*kChannels[i]].add(entry);
    }
    for (int channel = 0; channel < 3; ++channel) {
        Cluster low;
        Cluster high = box.whole;
        for (int limit = 0; limit < 256; ++limit) {
            if (slices[channel][limit].count == 0) continue;
            low.add(slices[channel][limit], 1);
            high.add(slices[channel][limit], -1);
            if (high.count == 0) break;
            const double gain = low.score() + high.score() - box.whole.score();
            if (gain > box.gain) box = {colors, box.whole, gain, channel, limit};
        }
    }
    return box;
}

std::vector<Box> cutIntoBoxes(std::span<CountedColor> colors) {
    std::vector<Box> boxes{makeBox(colors)};
    while (boxes.size() < kMaxColors) {
        Box& box = *std::max_element(boxes.begin(), boxes.end(),
                                     [](const Box& a, const Box& b) { return a.gain < b.gain; });
        if (box.gain == 0) break;
        const auto all = box.colors;
        const auto middle = std::partition(all.begin(), all.end(), [&](const CountedColor& entry) {
            return entry.color.*kChannels[box.channel] <= box.limit;
        });
        box = makeBox({all.begin(), middle});
        boxes.push_back(makeBox({middle, all.end()}));
    }
    return boxes;
}

}  // namespace

Palette quantize(std::vector<CountedColor> colors) {
    if (colors.empty()) return {{0, 0, 0, 255}};
    const std::vector<Box> boxes = cutIntoBoxes(colors);
    Palette palette(boxes.size());
    for (size_t i = 0; i < boxes.size(); ++i) palette[i] = boxes[i].whole.mean();

    for (int round = 0; round < kPolishingRounds; ++round) {
        const NearestColor nearest(palette);
        std::vector<Cluster> clusters(palette.size());
        for (int i = 0; i < int(boxes.size()); ++i) {
            for (const auto& entry : boxes[i].colors)
                clusters[nearest.find(entry.color, i)].add(entry);
        }
        for (size_t i = 0; i < palette.size(); ++i) {
            if (clusters[i].count > 0) palette[i] = clusters[i].mean();
        }
    }
    return palette;
}

}  // namespace zoetrope::gif
