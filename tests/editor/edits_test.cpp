// The edits that the panels make, without a window.
#include "editor/edits/layer_edits.h"
#include "editor/edits/material_edits.h"
#include "editor/edits/path_edits.h"
#include "editor/edits/sheet_edits.h"
#include "material/library.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;

const Path kWalker = "builtin:/assets/samples/walker.png";  // Frames of 48x48.
const Path kHill = "builtin:/assets/samples/hill.png";      // One of 640x360.

Document documentOf(const std::vector<Path>& files) {
    Document document;
    for (const Path& file : files) document.addLayer({file});
    return document;
}

Scene sceneOf(const Document& document) {
    static Assets assets;
    return resolveScene(document, assets);
}

int layerIdAt(const Scene& scene, glm::vec2 pointPx, int selectedId) {
    const SceneLayer* layer = layerAt(scene, {}, pointPx, selectedId);
    return layer ? layer->settings.id : 0;
}

std::vector<int> idsOf(const Document& document) {
    std::vector<int> ids;
    ids.reserve(document.layers.size());
    for (const Layer& layer : document.layers) ids.push_back(layer.id);
    return ids;
}

TEST(LayerEdits, ACopySharesItsInstanceUntilTheLastUserGoes) {
    Document document = documentOf({kWalker, kHill});
    const int copy = duplicateLayer(document, 1);
    EXPECT_THAT(idsOf(document), ElementsAre(1, copy, 3));
    EXPECT_EQ(layersUsing(document, 2), 2);
    removeLayer(document, 1);
    EXPECT_TRUE(document.findInstance(2));
    removeLayer(document, copy);
    EXPECT_FALSE(document.findInstance(2));
}

TEST(LayerEdits, ReorderingMovesEitherWayAndStopsAtTheEnds) {
    Document document = documentOf({kWalker, kWalker, kWalker});
    reorderLayer(document, 1, 9);
    EXPECT_THAT(idsOf(document), ElementsAre(3, 5, 1));
    reorderLayer(document, 5, -1);
    EXPECT_THAT(idsOf(document), ElementsAre(5, 3, 1));
}

TEST(LayerEdits, ACopyOrALayerOfTheSameSizeLeavesTheCanvasAndThePlace) {
    Document document = documentOf({kWalker});
    const int copy = duplicateLayer(document, 1);
    const int added = document.addLayer({kWalker}).id;
    welcomeLayer(document, sceneOf(document), added);
    EXPECT_EQ(sceneOf(document).sizePx, glm::vec2(48, 48));
    EXPECT_THAT(idsOf(document), ElementsAre(1, copy, added));
    for (const Layer& layer : document.layers) EXPECT_EQ(layer.placement, Placement());
}

TEST(SheetEdits, AClipKeepsItsCellsInEveryOrder) {
    Document document = documentOf({kWalker});  // 8 columns and 4 rows.
    Layer& layer = document.layers[0];
    layer.sheet.clips = {{.clip = {"column", {2, 10, 18}}}, {"row1", {"renamed"}}};
    const auto cornersOf = [&](const char* clip) {
        const SheetPtr sheet = sceneOf(document).layers[0].sheet;
        std::vector<glm::ivec2> corners;
        for (const int frame : sheet->findClip(clip)->frames)
            corners.push_back(sheet->frames[frame].rectPx.origin / 48);
        return corners;
    };
    for (const CellOrder order : {CellOrder::Columns, CellOrder::BottomUp, CellOrder::Rows}) {
        keepCellsOfClips(layer, *sceneOf(document).layers[0].sheet, order);
        layer.sheet.order = order;
        EXPECT_THAT(cornersOf("column"),
                    ElementsAre(glm::ivec2(2, 0), glm::ivec2(2, 1), glm::ivec2(2, 2)));
        EXPECT_EQ(cornersOf("renamed").at(3), glm::ivec2(3, 1));
    }
}

TEST(MaterialEdits, AnEditOfATemplateReachesOnlyLayersThatShareItOnPurpose) {
    Document document = documentOf({kWalker, kWalker});
    const std::string name = claimTemplate(document, 4);
    document.templates[name].glsl = "mine";
    EXPECT_EQ(document.findInstance(2)->templateName, "sprite");
    EXPECT_FALSE(document.templates.contains("sprite"));

    const int copy = duplicateLayer(document, 3);
    EXPECT_EQ(claimTemplate(document, 4), name);
    makeInstanceUnique(document, copy);
    const std::string other = claimTemplate(document, document.findLayer(copy)->instanceId);
    EXPECT_NE(other, name);
    EXPECT_EQ(document.templates.at(other).glsl, "mine");
}

TEST(LayerEdits, ANewBackdropGrowsTheCanvasAndGoesBehind) {
    Document document = documentOf({kWalker, kHill});
    document.canvas.sizePx = {100, 100};
    welcomeLayer(document, sceneOf(document), 3);
    EXPECT_EQ(document.canvas.sizePx, glm::ivec2(640, 360));
    EXPECT_THAT(idsOf(document), ElementsAre(3, 1));
}

TEST(LayerEdits, ChoosingACrowdGivesAStreetAndKeepsTheUsersPath) {
    Document document = documentOf({kWalker});
    chooseShape(document, sceneOf(document), 1, kCrowd);
    const Scene scene = sceneOf(document);
    const std::vector<PathPoint> path = document.layers[0].shape.path;
    EXPECT_GE(scene.sizePx.x, 8 * 48);
    EXPECT_LT(path.front().positionPx.x, 0);
    EXPECT_GT(path.back().positionPx.x, scene.sizePx.x);
    EXPECT_GT(scene.layers[0].crowdValue("walk_speed"), 0);
    chooseShape(document, scene, 1, kRibbon);
    EXPECT_EQ(document.layers[0].shape.path, path);
}

TEST(LayerEdits, ACrowdTakesRowsAsClipsOnlyWhereEachIsACycle) {
    for (const auto& [name, rows] : {std::pair("townsfolk", 8), {"fire", 0}, {"explosion", 0}}) {
        Document document = documentOf({fmt::format("builtin:/assets/samples/{}.png", name)});
        chooseShape(document, sceneOf(document), 1, kCrowd);
        EXPECT_EQ(document.layers[0].shape.crowdClips.size(), rows) << name;
    }
}

TEST(LayerEdits, AClickFindsTheFrontmostLayerThatShowsThere) {
    Document document = documentOf({kHill, kWalker});
    document.layers[1].placement.offsetPx = {100, 0};
    const glm::vec2 body(420, 180);
    const glm::vec2 emptyCorner(397, 157);
    EXPECT_EQ(layerIdAt(sceneOf(document), body, 0), 3);
    EXPECT_EQ(layerIdAt(sceneOf(document), emptyCorner, 0), 1);
    EXPECT_EQ(layerIdAt(sceneOf(document), emptyCorner, 3), 3);
    EXPECT_EQ(layerIdAt(sceneOf(document), {-1, 0}, 0), 0);
    document.instances[0].state.queue = Queue::Foreground;
    EXPECT_EQ(layerIdAt(sceneOf(document), body, 0), 1);
}

const std::vector<PathPoint> kCorner{
    {.positionPx = {0, 0}},
    {.positionPx = {0, 0}},
    {.positionPx = {100, 0}, .depth = 40, .color = {55, 255, 255, 255}},
    {.positionPx = {100, 6}, .scale = 2}};

TEST(PathEdits, TheNearestPointWithinReachIsTaken) {
    EXPECT_EQ(pathPointAt(kCorner, {101, 2}, 8), 2);
    EXPECT_EQ(pathPointAt(kCorner, {101, 4}, 8), 3);
    EXPECT_EQ(pathPointAt(kCorner, {50, 0}, 8), std::nullopt);
}

TEST(PathEdits, APointOnASegmentBlendsItsNeighbours) {
    const PathInsertion insertion = pathInsertionAt(kCorner, false, {25, 3}, 5, {});
    EXPECT_EQ(insertion.index, 2);
    EXPECT_EQ(insertion.point, (PathPoint{{25, 0}, 10, 1, {205, 255, 255, 255}}));
}

TEST(PathEdits, APointElsewhereExtendsTheSelectedEndOrTakesTheShortestWay) {
    const PathInsertion last = pathInsertionAt(kCorner, false, {25, 30}, 5, 3);
    EXPECT_EQ(last.index, 4);
    EXPECT_EQ(last.point, (PathPoint{.positionPx = {25, 30}, .scale = 2}));
    EXPECT_EQ(pathInsertionAt(kCorner, false, {25, 30}, 5, 0).index, 0);
    EXPECT_EQ(pathInsertionAt(kCorner, false, {50, -20}, 5, {}).index, 2);
    EXPECT_EQ(pathInsertionAt(kCorner, false, {100, 50}, 5, {}).index, 4);
    EXPECT_EQ(pathInsertionAt({}, true, {25, 30}, 5, {}).index, 0);
}

TEST(MaterialEdits, AValueSetBackToItsDefaultIsNotStored) {
    const Parameter& cutoff = *findParameter(libraryParameters(), "cutoff");
    Values values;
    setValue(values, cutoff, Value::of(cutoff.type, {0.25f, 0, 0, 0}));
    EXPECT_EQ(values.size(), 1);
    setValue(values, cutoff, Value::of(cutoff.type, {0.5f, 0, 0, 0}));
    EXPECT_TRUE(values.empty());
}

TEST(MaterialEdits, AUniqueInstanceKeepsItsValuesAndLeavesTheOtherLayer) {
    Document document = documentOf({kWalker, kHill});
    document.instances[0].state.blend = Blend::Additive;
    shareInstance(document, 3, 2);
    EXPECT_EQ(document.instances.size(), 1);
    makeInstanceUnique(document, 3);
    EXPECT_EQ(layersUsing(document, 2), 1);
    EXPECT_EQ(document.findInstance(document.layers[1].instanceId)->state.blend, Blend::Additive);
}

TEST(MaterialEdits, MapsAreFoundUnderTheUsualNamesInAnyCase) {
    const Scratch scratch;
    for (const char* name : {"Rock_NOR.PNG", "rock-spec.tga", "rock_alb_mv.png", "rock_g.txt",
                             "rock_big_e.png", "rocks_e.png"})
        scratch.write(name, "");
    const auto mapsOf = [&](const char* name) {
        return findMapsBeside({.pages = {nullptr}, .files = {scratch.folder() / name}});
    };
    const auto image = [&](const char* name) { return Value::ofImage(scratch.folder() / name); };
    EXPECT_EQ(mapsOf("rock_alb.png"), (Values{{"normal_map", image("Rock_NOR.PNG")},
                                              {"specular_map", image("rock-spec.tga")},
                                              {"motion_map", image("rock_alb_mv.png")}}));
    EXPECT_EQ(mapsOf("rock_big.png"), (Values{{"emission_map", image("rock_big_e.png")}}));
}

TEST(MaterialEdits, AdoptingMapsKeepsTheUsersOwn) {
    const TemplatePtr lit = must(Assets().get(BuildTemplate("lit")));
    Values values{{"normal_map", Value::ofImage("/mine.png")}};
    const Values maps = findMapsBeside(*must(Assets().get(LoadSheet{{kWalker}})));
    EXPECT_THAT(adoptMaps(values, lit->parameters, maps), ElementsAre("walker_e.png"));
    EXPECT_EQ(values.at("normal_map").image, "/mine.png");
}

}  // namespace
}  // namespace zoetrope
