#include "model/properties.h"

#include <set>

#include "model/document_file.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

using Type = Property::Type;

// One that no row starts with; null for a type that has no simple value.
Json otherValue(const Property& row) {
    switch (row.storage.type) {
        case Type::Flag: return !*row.storage.initial.boolean();
        case Type::Whole: return row.limits.max;
        case Type::Number: return 0.75;
        case Type::Pair:
        case Type::Size: return Json::Array{3, 5};
        case Type::Axes: return Json::Array{false, true};
        case Type::Color: return "#102030";
        case Type::Choice:
            return row.storage.choices[1 - (row.storage.initial == Json(row.storage.choices[1]))];
        case Type::Text: return "walk";
        case Type::Names: return Json::Array{"a", "b"};
        default: return {};
    }
}

struct Properties : testing::Test {
    Properties() { document.addLayer({"/art/a.png"}); }
    static Owners ownersIn(Document& it) {
        return {&it.canvas, it.layers.data(), it.instances.data()};
    }
    Document document;
};

TEST_F(Properties, EachChangesItselfAloneAndIsSaved) {
    for (const Property& row : properties()) {
        const Json value = otherValue(row);
        if (value.isNull() || row.name == "instance") continue;
        Document edited = document;
        must(row.set(ownersIn(edited), value));
        Document loaded = must(documentFromJson(documentToJson(edited, {}), {}));
        EXPECT_TRUE(loaded == edited && loaded != document) << row.name;
        for (const Property& other : properties()) {
            const Json wanted = &other == &row ? value : other.get(ownersIn(document));
            EXPECT_EQ(other.get(ownersIn(loaded)).dump(), wanted.dump())
                << row.name << ", " << other.name;
        }
    }
}

TEST_F(Properties, ANumberPastTheLimitsIsRefused) {
    for (const Property& row : properties()) {
        if (row.storage.type != Type::Number && row.storage.type != Type::Whole) continue;
        EXPECT_FALSE(row.set(ownersIn(document), 2 * row.limits.max)) << row.name;
        EXPECT_FALSE(row.set(ownersIn(document), row.limits.min - 1)) << row.name;
        EXPECT_FALSE(row.set(ownersIn(document), "many")) << row.name;
    }
}

TEST_F(Properties, OneThatOnlyTheShaderReadsLeavesNoTraceAtItsDefault) {
    const Property& opacity = property("opacity");
    const Document before = document;
    must(opacity.set(ownersIn(document), "0.25"));
    EXPECT_EQ(uniformValue(opacity, document.layers[0]).x, 0.25f);
    must(opacity.set(ownersIn(document), 1));
    EXPECT_TRUE(document == before);
    EXPECT_TRUE(documentToJson(document, {})["layers"].items()[0]["opacity"].isNull());
}

TEST_F(Properties, NamesAreUniqueAndWhatUsersSeeHasHelp) {
    std::set<std::string> names;
    for (const Property& row : properties()) {
        EXPECT_TRUE(names.insert(row.name).second) << row.name;
        if (row.option.empty() && row.control.label.empty()) continue;
        EXPECT_TRUE(names.insert("key " + row.keyName()).second) << row.name;
        EXPECT_TRUE(row.help.ends_with('.') && !row.control.section.empty()) << row.name;
    }
}

}  // namespace
}  // namespace zoetrope
