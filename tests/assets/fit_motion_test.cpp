#include "assets/recipes.h"

#include <gtest/gtest.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace zoetrope {
namespace {

constexpr int kSidePx = 64;
const std::vector<int> kFrames{0, 1, 2};

// A soft ball that moves by `stepPx` a frame.
Sheet rollingBall(glm::vec2 stepPx) {
    Sheet sheet;
    Image page({3 * kSidePx, kSidePx});
    for (const int frame : kFrames) {
        sheet.frames.push_back(
            {.rectPx = {{frame * kSidePx, 0}, glm::ivec2(kSidePx)}, .sizePx = glm::ivec2(kSidePx)});
        const glm::vec2 centre = 32.0f + float(frame - 1) * stepPx;
        for (int y = 0; y < kSidePx; ++y) {
            for (int x = 0; x < kSidePx; ++x) {
                const float away = glm::distance(glm::vec2(x, y), centre) / 8;
                page.at(frame * kSidePx + x, y) = {255, 128, 0,
                                                   std::uint8_t(255 * std::exp(-away * away))};
            }
        }
    }
    sheet.pages = {std::make_shared<Image>(std::move(page))};
    return sheet;
}

// Half the sheet's size, as tools often save maps.
Sheet evenMap(std::uint8_t red, std::uint8_t green) {
    Image page({3 * kSidePx / 2, kSidePx / 2});
    std::ranges::fill(page.pixels(), Rgba{red, green, 0, 255});
    return {.pages = {std::make_shared<Image>(std::move(page))}};
}

Result<FitMotion::Product> fitMotion(const Sheet& sheet, const Sheet& map,
                                     const std::vector<int>& frames) {
    return Assets().get(
        FitMotion{std::make_shared<Sheet>(sheet), std::make_shared<Sheet>(map), frames});
}

TEST(MotionFit, FindsTheStrengthAndTheWayUp) {
    // 204 stands for 0.6 and 51 for -0.6.
    for (const float stepPx : {1.0f, 3.0f, 9.0f}) {
        const Sheet sheet = rollingBall(glm::vec2(stepPx));
        const float want = stepPx / kSidePx / 0.6f;
        for (const std::uint8_t red : {204, 51}) {
            for (const std::uint8_t green : {204, 51}) {
                const auto fit = fitMotion(sheet, evenMap(red, green), kFrames).value();
                EXPECT_NEAR(fit.strength, red == 204 ? want : -want, 0.03 * want);
                EXPECT_EQ(fit.flipGreen, red != green);
            }
        }
    }
}

TEST(MotionFit, GivesNothingWhereNoStrengthHelps) {
    const Sheet sheet = rollingBall({4, 0});
    EXPECT_FALSE(fitMotion(sheet, evenMap(128, 255), kFrames));
    EXPECT_FALSE(fitMotion(sheet, evenMap(255, 128), {1}));
    EXPECT_FALSE(fitMotion(rollingBall({0, 0}), evenMap(255, 128), kFrames));
}

}  // namespace
}  // namespace zoetrope
