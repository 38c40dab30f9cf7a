#include <glad/gl.h>

#include "render/capture.h"
#include "render/context.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;

std::string solidColor(std::string_view rgb) {
    return fmt::format("void surface(Fragment f, inout Surface s) {{\n s.color = vec4({}, 1.0); }}",
                       rgb);
}

class RendererTest : public testing::Test {
protected:
    RendererTest() { addLayer(); }

    static std::unique_ptr<HeadlessContext> openContext() {
        auto opened = must(HeadlessContext::create());
        must(opened->makeCurrent());
        return opened;
    }
    void addLayer() {
        document.addLayer({"builtin:/assets/samples/walker.png"}).sheet.grid =
            GridSpec{.count = {8, 4}};
    }
    void prepare(const Inspection& inspection = {}) {
        prepared = renderer.prepare(resolveScene(document, assets), inspection);
        assets.prune();
    }
    Image picture() { return must(Capture().draw(renderer, prepared, {})); }
    Rgba middle() {
        const Image image = picture();
        return image.at(image.sizePx().x / 2, image.sizePx().y / 2);
    }

    std::unique_ptr<HeadlessContext> context = openContext();
    Document document;
    Assets assets;
    Renderer renderer;
    PreparedScene prepared;
};

TEST_F(RendererTest, AHundredInstancesOfOneTemplateCompileOneProgram) {
    while (document.layers.size() < 100) addLayer();
    for (int i = 0; Instance & instance : document.instances) {
        instance.values["tint"] = Value::of(ParameterType::Color, glm::vec4(float(i) / 100));
        instance.state.blend =
            std::array{Blend::Alpha, Blend::Additive, Blend::Multiply, Blend::Opaque}[i++ % 4];
    }
    prepare();
    const gl::Target target({8, 8}, gl::Format::Bytes);
    target.bind();
    const DrawStats stats = renderer.draw(prepared, {}, {.viewportPx = {8, 8}, .overOpaque = true});
    EXPECT_EQ(stats.draws, 100);
    EXPECT_EQ(stats.programSwitches, 1);
    EXPECT_EQ(renderer.programsCompiled(), 1);
    EXPECT_EQ(renderer.sheetsUploaded(), 1);
}

TEST_F(RendererTest, DraggingTheGridUploadsAndCompilesNothingAndLeaksNothing) {
    prepare();
    const int objects = gl::liveObjects();
    for (int columns = 1; columns <= 40; ++columns) {
        document.layers[0].sheet.grid->count.x = columns;
        prepare();
    }
    EXPECT_EQ(renderer.sheetsUploaded(), 1);
    EXPECT_EQ(renderer.programsCompiled(), 1);
    EXPECT_EQ(gl::liveObjects(), objects);
}

TEST_F(RendererTest, TheLastGoodProgramKeepsDrawing) {
    document.instances[0].templateName = "mine";
    document.templates["mine"].glsl = solidColor("0.0, 1.0, 0.0");
    prepare();
    for (const std::string& broken : {solidColor("oops"), std::string("void surface( {")}) {
        document.templates["mine"].glsl = broken;
        prepare();
        EXPECT_THAT(errorOf(prepared.scene().check()), HasSubstr("mine:"));
        EXPECT_EQ(middle(), (Rgba{0, 255, 0, 255}));
    }
}

TEST_F(RendererTest, OnionSkinShowsItsTintOnBlackArt) {
    document.instances[0].templateName = "mine";
    document.templates["mine"].glsl = solidColor("0.0, 0.0, 0.0");
    prepare();
    const gl::Target target({1, 1}, gl::Format::Bytes);
    target.bind();
    renderer.draw(prepared, {}, {.ghost = {{document.layers[0].id, {1, 0, 0, 1}}}});
    Rgba pixel{};
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    EXPECT_EQ(pixel, (Rgba{153, 0, 0, 255}));
}

TEST_F(RendererTest, TheUvViewShowsCoordinatesAsColour) {
    document.canvas.sizePx = {4, 2};
    prepare();
    document.layers[0].placement.scale =
        glm::vec2(4, 2) / glm::vec2(prepared.scene().layers[0].frameSizePx);
    prepare({.channel = Channel::Uv});
    EXPECT_EQ(picture().at(3, 0), (Rgba{223, 64, 0, 255}));  // 7/8 across and 1/4 down.
}

TEST_F(RendererTest, ASphereShowsItsFrontWithNormalsThatPointOutward) {
    document.canvas.sizePx = {101, 101};
    document.instances[0].templateName = "mine";
    document.templates["mine"].glsl = solidColor("1.0, 1.0, 1.0");
    prepare(
        {.channel = Channel::Normal,
         .mesh = {{document.layers[0].id, *std::ranges::find(shapes(), "sphere", &Shape::name)}}});
    const Image image = picture();
    EXPECT_NEAR(image.at(50, 50).b, 255, 1);
    // A point at 30 degrees on a ball of 48.48 px, seen from 4 radii, lands 30.9 px from the
    // middle.
    EXPECT_NEAR(image.at(81, 50).r, 191, 2);
    EXPECT_NEAR(image.at(50, 19).g, 191, 2);
    EXPECT_EQ(image.at(2, 2).a, 0);
}

}  // namespace
}  // namespace zoetrope
