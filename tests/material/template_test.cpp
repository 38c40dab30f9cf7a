#include "material/template.h"

#include "material/glsl_source.h"
#include "material/macros.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kSurface =
    "void surface(Fragment f, inout Surface s) { s.color = sampleSheet(f, f.uv); }\n";

TEST(Template, ADeclarationGivesTypeDefaultRangeAndHelp) {
    const auto material = must(parseTemplate(
        "// Glows.\n#group Glow\n#param vec2 reach 1,2 range -3 4 \"How far.\"\n" + kSurface, "t"));
    const Parameter& reach = material->parameters.front();
    EXPECT_EQ(material->description, "Glows.");
    EXPECT_EQ(std::tuple(reach.type, reach.min, reach.max, reach.help, reach.group),
              std::tuple(ParameterType::Vec2, -3, 4, "How far.", "Glow"));
    EXPECT_EQ(reach.initial.numbers, glm::vec4(1, 2, 0, 0));
}

TEST(Template, MistakesAreReportedWithTheirLine) {
    const auto errorIn = [](const std::string& source) {
        return errorOf(parseTemplate(source, "fx.glsl"));
    };
    EXPECT_THAT(errorIn(kSurface + "// Note.\n#param flaot x 1"), HasSubstr("fx.glsl:3: 'flaot'"));
    EXPECT_THAT(errorIn(kSurface + "#param float x 1\n#param int x 1"), HasSubstr("fx.glsl:3:"));
    EXPECT_THAT(errorIn(kSurface + "#param float flip 1 "),
                HasSubstr("fx.glsl:2: the name 'flip'"));
    EXPECT_THAT(errorIn(kSurface + "#param float opaque 1"),
                HasSubstr("fx.glsl:2: the name 'opaque'"));
    EXPECT_THAT(errorIn(kSurface + "uniform float time;"), HasSubstr("fx.glsl:2:"));
    EXPECT_THAT(errorIn(kSurface + "\nfloat open() {"), HasSubstr("fx.glsl:3:"));
    EXPECT_THAT(errorIn("float x = 1.0;"), HasSubstr("void surface("));
}

TEST(Template, AnErrorCarriesItsPlace) {
    const Scratch scratch;
    const Path file = scratch.write("a.glsl", "// Is flip a name?\n#param float\tflip 1");
    const Error error =
        parseTemplate(kSurface + "#include \"a.glsl\"", "t", scratch.folder()).error();
    EXPECT_EQ(error.kind, Error::Kind::Source);
    ASSERT_EQ(error.places.size(), 1u);
    EXPECT_EQ(std::pair(error.places[0].file, error.places[0].line), std::pair(file.string(), 2));
    EXPECT_EQ(error.message, error.places[0].text());
    EXPECT_EQ(prefixed("layer: ", error).places, error.places);

    const Error missing = readTextFile(scratch.folder() / "b.glsl").error();
    EXPECT_EQ(missing.kind, Error::Kind::File);
    EXPECT_EQ(missing.places.at(0).file, (scratch.folder() / "b.glsl").string());
}

TEST(Template, ACommentChangesNothing) {
    const auto parse = [](const std::string& source) { return must(parseTemplate(source, "t")); };
    const std::string comment = "// Flat f.phase f.frame frameTexel( texture(u_sheet, uv)\n";
    const auto plain = parse(comment + kSurface + "/* More. */");
    EXPECT_TRUE(plain->isPlain);
    EXPECT_FALSE(plain->readsPhase || plain->readsSheetDirectly);
    EXPECT_FALSE(parse("void surface(Fragment f, inout Surface s) {" + comment + "}")->readsFrames);
    EXPECT_TRUE(parse("#shape crowd // Many.\n" + kSurface)->module.wantsCrowd);

    EXPECT_FALSE(parse("#define sampleSheet(f, uv) vec4(1.0)\n" + kSurface)->isPlain);
    EXPECT_FALSE(parse("void surface(Fragment f, inout Surface s) { // Joined: \\\n"
                       "s.color = sampleSheet(f, f.uv);\n}")
                     ->isPlain);
}

TEST(Template, ANameThatOnlyContainsAWordChangesNothing) {
    const auto material = must(parseTemplate(
        "#param map bumps #ffffff\n#param vec2 bumps_tiling 1,1\n#param vec2 floor_tiling 3,3\n"
        "#param float crowd_mood 1\n"
        "void surface(Fragment f, inout Surface s) { s.color.r = f.phase; }",
        "shaders/pipeline/mine.glsl"));
    EXPECT_TRUE(material->readsPhase);
    EXPECT_FALSE(material->tilesMaps({}));
    EXPECT_TRUE(
        material->tilesMaps({{"bumps_tiling", Value::of(ParameterType::Vec2, {2, 1, 0, 0})}}));
    EXPECT_THAT(errorOf(parseTemplate(kSurface + "#param float crowd_rows 1", "t")),
                HasSubstr("is taken"));
}

TEST(Template, EveryMaterialHasTheCommonParameters) {
    const auto material = must(parseTemplate(kSurface, "t"));
    std::vector<std::string> names;
    for (const Parameter& parameter : material->parameters) names.push_back(parameter.name);
    EXPECT_THAT(names, testing::ElementsAre("tint", "cutoff", "motion_map", "motion_strength",
                                            "motion_flip_green"));
}

TEST(Template, AFileThatIncludesItselfIsRefused) {
    const Scratch scratch;
    scratch.write("a.glsl", "#include \"b.glsl\"");
    scratch.write("b.glsl", "#include \"a.glsl\"");
    EXPECT_THAT(errorOf(parseTemplate("#include \"a.glsl\"", "t", scratch.folder())),
                HasSubstr("includes itself"));
}

TEST(Template, ABackslashJoinsOneLineOnly) {
    const auto material =
        must(parseTemplate("#define NOTHING \\\n\n#param float width 1\n" + kSurface, "t"));
    EXPECT_TRUE(findParameter(material->parameters, "width"));
}

TEST(Template, LinesMayEndInCarriageReturnsAlone) {
    const auto material =
        must(parseTemplate("// Glows.\r\r#param float width 1\r" + kSurface, "t"));
    EXPECT_EQ(material->description, "Glows.");
    EXPECT_TRUE(findParameter(material->parameters, "width"));
    EXPECT_THAT(errorOf(parseTemplate("\r\r\n#param flaot x 1\r", "t")), HasSubstr("t:3:"));
}

// The right answers follow from the C++ standard's rules, which GLSL takes over.
TEST(Macros, AreWrittenOutAsAPreprocessorDoes) {
    const auto expanded = [](const std::string& source) {
        MacroExpander macros;
        std::string text;
        for (const Declaration& declaration : must(splitDeclarations(source, "t"))) {
            for (const std::string_view word : must(macros.expand(declaration))) text += word;
        }
        return text;
    };
    EXPECT_EQ(expanded("#define F(a, b) b-a\nF((1, 2), F(3, 4));"), "4-3-(1,2);");
    EXPECT_EQ(expanded("#define A (x)\n#define F(x) x\nA F;"), "(x)F;");
    EXPECT_EQ(expanded("#define A B+A\n#define B A*B\n#define F(x) x\nF(A);"), "A*B+A;");
    EXPECT_EQ(expanded("#define G F\n#define F(x) [x]\nG(1);"), "[1];");
    EXPECT_EQ(expanded("#define J(a, b) a##b\n#define X 1\n#define X2 7\nJ(X, 2);"), "7;");
    EXPECT_EQ(expanded("#define A 1\nA;\n#undef A\nA;"), "1;A;");
}

TEST(Template, LightParametersComeOnlyWithLighting) {
    EXPECT_FALSE(findParameter(must(parseTemplate(kSurface, "t"))->parameters, "ambient"));
    const auto lit = must(
        parseTemplate("void surface(Fragment f, inout Surface s) { applyLighting(f, s); }", "t"));
    EXPECT_TRUE(findParameter(lit->parameters, "ambient"));
    EXPECT_TRUE(findParameter(lit->parameters, "tint"));
}

TEST(Instance, KeepsTheValuesThatStillApplyAndNamesTheRest) {
    const auto material =
        must(parseTemplate("#param float width 1\n#param color ink #000\n" + kSurface, "t"));
    const Values values{{"width", Value::of(ParameterType::Int, glm::vec4(3))},
                        {"ink", Value::of(ParameterType::Float, glm::vec4(1))},
                        {"gone", Value()}};
    EXPECT_THAT(strayValues(material->parameters, values), testing::ElementsAre("gone", "ink"));
    EXPECT_EQ(material->parameters[0].valueIn(values).numbers.x, 3);
    EXPECT_EQ(material->parameters[1].valueIn(values).numbers, glm::vec4(0, 0, 0, 1));
}

TEST(Link, EachStageGetsOnlyWhatItReaches) {
    const auto material =
        must(parseTemplate("float unused() { return 1.0; }\nvec2 vertexOffset(Fragment f) { float "
                           "decodeNormal = 1.0; return vec2(decodeNormal); }\n" +
                               kSurface,
                           "t"));
    const ProgramSource source = writeGlsl(link(*material, {}));
    EXPECT_THAT(source.vertex.text, HasSubstr("vertexOffset(Fragment"));
    EXPECT_THAT(source.vertex.text, Not(HasSubstr("void surface(")));
    EXPECT_THAT(source.vertex.text, Not(HasSubstr("vec3 decodeNormal(")));
    EXPECT_THAT(source.fragment.text, Not(HasSubstr("unused")));
}

TEST(Link, WhatHoldsForAWholeQuadIsFlat) {
    const auto material = must(parseTemplate("#flat uv\n" + kSurface, "t"));
    std::string names[2];
    for (const Varying& it : link(*material, {}).varyings) names[it.flat] += it.name + " ";
    EXPECT_EQ(names[0], "position uv color tangent bitangent normal view ");
    EXPECT_EQ(names[1], "member playback rectPx trim nextRectPx nextTrim ");
}

TEST(Link, EachDriversLogPointsAtTheUsersLine) {
    const auto material = must(
        parseTemplate("\n\nvoid surface(Fragment f, inout Surface s) {\n    oops;\n}", "fx.glsl"));
    const StageSource source = writeGlsl(link(*material, {})).fragment;
    const auto line =
        std::count(source.text.begin(), source.text.begin() + source.text.find("oops"), '\n') + 1;
    EXPECT_EQ(source.explain(fmt::format("0:{}(5): error: what", line)).message, "fx.glsl:4: what");
    EXPECT_EQ(source.explain(fmt::format("0({}) : error C1008: what", line)).message,
              "fx.glsl:4: error C1008: what");
    EXPECT_EQ(source.explain(fmt::format("ERROR: 0:{}: what\n", line)).message, "fx.glsl:4: what");
}

}  // namespace
}  // namespace zoetrope
