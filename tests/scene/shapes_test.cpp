#include "scene/shapes/shape.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

struct Shapes : testing::Test {
    Shapes() { document.addLayer({"builtin:/assets/samples/walker.png"}); }
    Scene resolve() { return resolveScene(document, assets); }
    Document document;
    Assets assets;
};

TEST_F(Shapes, EachPlansADrawWithEachBuiltInMaterial) {
    for (const Shape* shape : shapes()) {
        for (const std::string& material : builtinTemplateNames()) {
            document.layers[0].shape.kind = shape->name;
            document.instances[0].templateName = material;
            const Scene scene = resolve();
            EXPECT_GT(must(planDraw(scene, scene.layers[0], 4096)).quadCount, 0) << shape->name;
        }
    }
}

TEST_F(Shapes, AnUnknownOneIsNamedAndDrawnAsASprite) {
    document.layers[0].shape.kind = "Ribbon";
    EXPECT_EQ(resolve().layers[0].shape, &kRibbon);
    document.layers[0].shape.kind = "torus";
    EXPECT_THAT(errorOf(resolve().check()), HasSubstr("'torus' is not one of sprite|ribbon"));
    EXPECT_EQ(resolve().layers[0].shape, &kSprite);
}

TEST_F(Shapes, AUniformThatIsMisspeltOrLeftUnsetAsserts) {
    Scene scene = resolve();
    Shape careless = kSprite;
    scene.layers[0].shape = &careless;
    const auto plan = [&] { (void)planDraw(scene, scene.layers[0], 4096); };
    careless.plan = [](DrawPlan& it, const Scene&, const SceneLayer&) {
        it.uniforms["u_plcePx"] = {};
        return Result<void>();
    };
    EXPECT_THAT(plan, ThrowsMessage<std::logic_error>(HasSubstr("u_plcePx is not declared")));
    careless.plan = [](DrawPlan& it, const Scene&, const SceneLayer&) {
        it.uniforms.erase("u_flip");
        return Result<void>();
    };
    EXPECT_THAT(plan, ThrowsMessage<std::logic_error>(HasSubstr("nothing sets u_flip")));
}

TEST_F(Shapes, ASpriteIsMirroredAndThenTurnedClockwise) {
    document.canvas.sizePx = {200, 100};
    document.layers[0].sheet.grid = GridSpec{.cellPx = {40, 20}};
    document.layers[0].placement = {
        .offsetPx = {10, 0}, .flip = {true, false}, .rotationDegrees = 90};
    const Scene scene = resolve();
    const SpriteTransform sprite = scene.transformOf(scene.layers[0]);
    // The top left goes to the top right, which a quarter turn takes to the bottom right.
    EXPECT_LT(glm::distance(sprite.toCanvas({0, 0}), glm::vec2(120, 70)), 1e-3f);
    EXPECT_LT(glm::distance(sprite.toUv({100, 30}), glm::vec2(1, 1)), 1e-3f);
}

}  // namespace
}  // namespace zoetrope
