#include "sheet/drawing.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> clipNames(const Sheet& sheet) {
    std::vector<std::string> names(sheet.clips.size());
    std::ranges::transform(sheet.clips, names.begin(), &Clip::name);
    return names;
}

TEST(Grid, RoundsEachStartWhereTheSizeDoesNotDivide) {
    const Grid grid = must(fitGrid({.count = {3, 1}}, {100, 30}));
    EXPECT_EQ(grid.cellRect({0, 0}), (RectPx{{0, 0}, {33, 30}}));
    EXPECT_EQ(grid.cellRect({1, 0}), (RectPx{{33, 0}, {33, 30}}));
    EXPECT_EQ(grid.cellRect({2, 0}), (RectPx{{67, 0}, {33, 30}}));
}

TEST(Grid, RefusesWhatDoesNotFit) {
    EXPECT_THAT(errorOf(fitGrid({.count = {0, 1}}, {100, 30})), HasSubstr("0x1 does not fit"));
    EXPECT_THAT(errorOf(fitGrid({.cellPx = {16, 31}}, {100, 30})), HasSubstr("cell of 16x31"));
    EXPECT_THAT(errorOf(fitGrid({.marginPx = 15}, {100, 30})), HasSubstr("margin 15"));
    EXPECT_THAT(errorOf(fitGrid({.cellPx = {1, 1}}, {1000, 1000})), HasSubstr("too many cells"));
}

TEST(Grid, CountsCellsWithNoGapAfterTheLast) {
    const Sheet sheet = slice(Image({50, 33}), {.cellPx = {16, 16}, .spacingPx = 1});
    ASSERT_EQ(sheet.frames.size(), 6U);
    EXPECT_EQ(sheet.frames[5].rectPx, (RectPx{{34, 17}, {16, 16}}));
}

TEST(Grid, CountsCellsInEachOrder) {
    EXPECT_EQ(cellAt(41, {41, 2}, CellOrder::Rows), glm::ivec2(0, 1));
    EXPECT_EQ(cellAt(4, {5, 3}, CellOrder::Columns), glm::ivec2(1, 1));
    EXPECT_EQ(cellAt(6, {5, 3}, CellOrder::BottomUp), glm::ivec2(1, 1));
    EXPECT_EQ(cellAt(0, {5, 3}, CellOrder::BottomUp), glm::ivec2(0, 2));
}

TEST(Slice, LeavesOutEmptyCellsAtTheEnd) {
    const Layout layout{.count = {5, 5}, .cellPx = {8, 8}, .rowLengths = {5, 5, 5, 5, 3}};
    const Sheet sheet = slice(drawSheet(layout, ball), {.count = {5, 5}});
    const Clip& all = sheet.clips.front();
    ASSERT_EQ(all.name, "all");
    ASSERT_EQ(all.frames.size(), 23U);
    const auto cellOf = [&](int position) {
        return sheet.frames[all.frames[position]].rectPx.origin / 8;
    };
    EXPECT_EQ(cellOf(4), glm::ivec2(4, 0));
    EXPECT_EQ(cellOf(5), glm::ivec2(0, 1));
    EXPECT_EQ(cellOf(22), glm::ivec2(2, 4));
}

TEST(Slice, RaggedRowsComeFirstAndNeverBlink) {
    const Layout layout{
        .count = {4, 3}, .cellPx = {8, 8}, .ground = kMagenta, .rowLengths = {2, 4, 3}};
    const Sheet sheet = slice(drawSheet(layout, ball), {.count = {4, 3}}, kMagenta);
    EXPECT_THAT(clipNames(sheet), ElementsAre("row0", "row1", "row2", "all"));
    EXPECT_THAT(sheet.findClip("row0")->frames, ElementsAre(0, 1));
    EXPECT_THAT(sheet.findClip("all")->frames, ElementsAre(0, 1, 4, 5, 6, 7, 8, 9, 10));
}

TEST(Slice, AStripOrABlankImageHasOneClip) {
    EXPECT_THAT(clipNames(slice(drawSheet({{3, 1}, {8, 8}}, ball), {.count = {3, 1}})),
                ElementsAre("all"));
    EXPECT_THAT(slice(Image({16, 16}), {.count = {2, 2}}).clips.at(0).frames, ElementsAre(0));
}

TEST(Slice, AColorKeyClearsOnlyItsColor) {
    const Image keyed = applyColorKey(
        paint({2, 1}, [](int x, int) { return x == 0 ? kMagenta : Rgba{254, 0, 255, 255}; }),
        kMagenta);
    EXPECT_EQ(keyed.at(0, 0), kClear);
    EXPECT_EQ(keyed.at(1, 0), (Rgba{254, 0, 255, 255}));
}

}  // namespace
}  // namespace zoetrope
