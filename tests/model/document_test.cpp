#include <random>

#include "core/names.h"
#include "model/document_file.h"
#include "model/history.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class RandomDocuments {
public:
    explicit RandomDocuments(unsigned seed) : random_(seed) {}

    int below(int count) { return int(random_() % count); }

    Document next(const Path& folder) {
        Document document;
        document.canvas = {maybe(glm::ivec2(1 + below(999), 1 + below(999))), 0.1 + below(90) / 7.0,
                           color()};
        for (int layers = 1 + below(3); layers > 0; --layers) {
            fillLayer(document.addLayer({folder / "art" / (text() + ".png")}));
            Instance& instance = document.instances.back();
            instance.templateName = below(2) ? "lit" : (folder.parent_path() / "fx.glsl").string();
            instance.values = {
                {"a", value()}, {"b", value()}, {"map", Value::ofImage(folder / "n.png")}};
            instance.state = {choice<Blend>(), choice<Queue>(), below(99) - 50};
        }
        document.templates["own " + text()].glsl = text() + "\r\n\n" + text() + "\n";
        document.templates[(folder / "graph.json").string()].graph =
            std::make_shared<Json>(Json::Object{
                {"nodes",
                 Json::Array{Json::Object{
                     {"type", "unknown"},
                     {"links", Json().add("image", "2.value")},
                     {"parameter",
                      Json().add("default", Json().add("image", (folder / "t.png").string()))}}}}});
        return document;
    }

private:
    float number() { return std::uniform_real_distribution<float>(-500, 500)(random_); }
    glm::vec2 pair() { return {number(), number()}; }
    Rgba color() { return toRgba(glm::vec4(pair(), pair()) / 500.0f); }
    std::string text() { return std::array{"идёт 01", "quote\"d", "火", "12", "true"}[below(5)]; }
    Value value() { return Value::of(ParameterType(below(7)), {pair(), pair()}); }
    template <typename Enum>
    Enum choice() {
        return Enum(below(int(namesOf(Enum{}).size())));
    }
    template <typename T>
    std::optional<T> maybe(T value) {
        return below(2) ? std::optional(value) : std::nullopt;
    }

    void fillLayer(Layer& layer) {
        layer.visible = below(2);
        layer.sheet.grid = maybe(
            GridSpec{{1 + below(9), 1 + below(9)}, glm::ivec2(below(2) * 16), below(4), below(4)});
        layer.sheet.order = choice<CellOrder>();
        layer.sheet.key = maybe(color());
        layer.sheet.premultiplied = below(2);
        layer.sheet.clips = {{text(),
                              {text(),
                               {below(9), 3},
                               {83'333'333, 1000 + below(1 << 30)},
                               choice<Direction>(),
                               below(3)}}};
        layer.playback = {text(),
                          maybe(text()),
                          maybe(below(9)),
                          maybe(1 + below(9)),
                          maybe(number() / 3.0),
                          number() / 7.0,
                          choice<PlayMode>()};
        layer.scroll = {{below(2), below(2)}, glm::dvec2(pair()) / 3.0, pair(), pair()};
        layer.filter = choice<Filter>();
        layer.frameBlend = choice<FrameBlend>();
        layer.placement = {pair(), number(), pair() + 501.0f, {below(2), below(2)}, number()};
        layer.shape = {text(),        {{pair(), number(), kMinPathScale, color()}},
                       below(2) == 1, {{"gap", value()}},
                       {text()},      1 + below(kMaxScatter),
                       number() + 500};
    }

    std::mt19937 random_;
};

TEST(DocumentFile, WhatIsSavedLoadsTheSameAndSavesTheSameAgain) {
    const Scratch scratch;
    const Path path = scratch.folder() / "séquence 火" / "a.zoetrope";
    for (unsigned seed = 0; seed < 40; ++seed) {
        const Document document = RandomDocuments(seed).next(path.parent_path());
        must(saveDocument(document, path));
        const std::string text = must(readFile(path));
        const Document loaded = must(loadDocument(path));
        ASSERT_TRUE(loaded == document) << text;
        ASSERT_EQ(documentToJson(loaded, path.parent_path()).dump(), text);
        ASSERT_THAT(text, testing::Not(HasSubstr(scratch.folder().string())));
    }
}

TEST(DocumentFile, WhatCannotBeReadIsRefusedWithTheFileAndTheCause) {
    const Scratch scratch;
    const auto errorIn = [&](std::string_view text) {
        return errorOf(loadDocument(scratch.write("my.zoetrope", text)));
    };
    EXPECT_THAT(errorIn(""), AllOf(HasSubstr("my.zoetrope"), HasSubstr("empty")));
    EXPECT_THAT(errorIn(R"({"zoetrope": 1, "layers": [{"id)"),
                AllOf(HasSubstr("my.zoetrope"), HasSubstr("line 1")));
    EXPECT_THAT(errorIn(R"({"zoetrope": 2})"), HasSubstr("newer"));
    EXPECT_THAT(errorIn(R"({"frames": []})"), HasSubstr("not a Zoetrope document"));
    EXPECT_THAT(errorIn(R"({"zoetrope": 1, "canvas": {"size": [1, 1e9]}})"),
                HasSubstr("canvas.size[1] must be"));
    EXPECT_THAT(errorIn(R"({"zoetrope": 1, "instances": [{"blend": "screen"}]})"),
                HasSubstr("alpha|cutout"));
    EXPECT_THAT(
        errorIn(R"({"zoetrope": 1, "layers": [{"instance": 7, "sheet": {"files": ["a.png"]}}]})"),
        HasSubstr("instance 7"));
}

TEST(DocumentFile, ReadsNumbersAsStringsAndWindowsPaths) {
    const Scratch scratch;
    const Document document = must(loadDocument(scratch.write(
        "a.zoetrope",
        "\xEF\xBB\xBF"
        R"({"zoetrope": "1", "instances": [{"values": {"cutoff": "0.25"}}], "layers": [
            {"sheet": {"files": ["art\\a.png"]}, "playback": {"fps": "7.5", "play": "Once"}}]})")));
    EXPECT_EQ(document.layers[0].sheet.files[0], scratch.folder() / "art/a.png");
    EXPECT_EQ(document.layers[0].playback, (Playback{.fps = 7.5, .mode = PlayMode::Once}));
    EXPECT_EQ(document.instances[0].values.at("cutoff").numbers.x, 0.25f);
}

TEST(History, UndoAndRedoWalkThroughTheEndOfEachGesture) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        RandomDocuments random(seed);
        std::vector<Document> states{Document()};
        size_t at = 0;
        History history;
        for (int move = 0; move < 60; ++move) {
            const int kind = random.below(3);
            if (kind == 0) {
                for (int drags = 1 + random.below(3); drags > 0; --drags)
                    history.edit(random.next("/a"), "Drag");
                history.endGesture();
                states.resize(++at);
                states.push_back(history.current());
            } else if (kind == 1) {
                ASSERT_EQ(history.undo(), at > 0);
                at -= at > 0;
            } else {
                ASSERT_EQ(history.redo(), at + 1 < states.size());
                at += at + 1 < states.size();
            }
            ASSERT_TRUE(history.current() == states[at]);
        }
    }
}

TEST(History, AGestureThatEndsWhereItBeganIsNoStep) {
    History history;
    history.edit({.canvas = {.scale = 2}}, "Scale");
    history.edit({}, "Scale");
    EXPECT_FALSE(history.undo());
}

}  // namespace
}  // namespace zoetrope
