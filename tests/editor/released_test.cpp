// What each release saved, kept as it wrote it, opens whole. Never regenerate those files.
#include "editor/preferences.h"
#include "editor/session.h"
#include "model/document_file.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

const Path kFirstRelease = Path(TESTS_FOLDER) / "editor/released/0.1.0";

TEST(Released, ADocumentKeepsEverySettingAndItsGraphCompiles) {
    const Path file = kFirstRelease / "river.zoetrope";
    const Document document = must(loadDocument(file));
    EXPECT_EQ(documentToJson(document, kFirstRelease).dump(),
              must(readFile(file).and_then(Json::parse)).dump());
    const TemplatePtr water = must(Assets().get(BuildTemplate("graph", document)));
    EXPECT_TRUE(findParameter(water->parameters, "amount"));
}

// The second was opened and saved elsewhere, which put a folder before the texture's link.
TEST(Released, AGraphThatSamplesATextureOpens) {
    const Path folder = Path(TESTS_FOLDER) / "editor/released/0.2.0";
    for (const char* name : {"textured.zoetrope", "sub/resaved.zoetrope"}) {
        const TemplatePtr graph =
            must(Assets().get(BuildTemplate("graph", must(loadDocument(folder / name)))));
        EXPECT_EQ(findParameter(graph->parameters, "pattern")->initial.image, folder / "blue.png");
    }
}

TEST(Released, TheWindowsSettingsAreRead) {
    const Preferences preferences = loadPreferences(kFirstRelease);
    EXPECT_EQ(preferences.windowPx, glm::ivec2(2560, 1440));
    EXPECT_TRUE(preferences.folds.contains("Crowd/Ranks"));
}

}  // namespace
}  // namespace zoetrope
