#include "ui/graph/graph_files.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/embedded.h"
#include "editor/session.h"
#include "graph/graph_file.h"
#include "graph/graph_images.h"
#include "graph/identifiers.h"
#include "ui/gui/widgets.h"
#include "ui/material/choose_material.h"

namespace zoetrope {
namespace {

struct Example {
    std::string path;
    std::string title;
    std::string description;
};

// Those that explain the built-in materials come first, the simplest in front.
const std::vector<Example>& examples() {
    static const auto kExamples = [] {
        std::vector<Example> found;
        for (const EmbeddedFile& file : embeddedFilesUnder("assets/graphs/")) {
            found.push_back({std::string(kBuiltinRoot).append(file.name),
                             toTitle(Path(file.name).stem().string()),
                             Json::parse(file.bytes).value()["description"].text().value_or("")});
        }
        constexpr std::array kFirst{"Sprite", "Lit", "Crowd"};
        std::ranges::sort(found, {}, [&](const Example& it) {
            return std::pair(std::ranges::find(kFirst, it.title), it.title);
        });
        return found;
    }();
    return kExamples;
}

void newGraph(Editor& editor) {
    std::string name = "graph";
    for (int number = 2; editor.document().templates.contains(name); ++number) {
        name = fmt::format("graph {}", number);
    }
    editor.edit("New graph", [&](Document& document) {
        document.templates[name].graph = std::make_shared<const Json>(graphToJson(starterGraph()));
    });
    editor.editInstance("New graph", [&](Instance& instance) { instance.templateName = name; });
}

void askToOpen(App& app) {
    app.browser.ask({.title = "Open a graph",
                     .extensions = {".json"},
                     .chosen = [&editor = app.editor](const std::vector<Path>& files) {
                         if (editor.layer()) chooseTemplate(editor, files.front().string());
                     }});
}

void save(Editor& editor, const OpenGraph& open, const Path& path) {
    const Json json = withRelativeImages(graphToJson(open.graph()), path.parent_path());
    saveTemplate(editor, open.templateName(), json.dump(), path);
}

void askToSave(App& app, const OpenGraph& open) {
    const Path path = Path(open.templateName()).replace_extension(".json");
    app.browser.ask(
        {.mode = FileRequest::Mode::Save,
         .title = "Save the graph",
         .extensions = {".json"},
         .start = path.is_absolute() ? path : path.filename(),
         .chosen = [&](const std::vector<Path>& files) { save(app.editor, open, files[0]); }});
}

}  // namespace

void drawGraphMenu(App& app, const OpenGraph& open) {
    Editor& editor = app.editor;
    const Path path = open.templateName();
    const bool isEdited = editor.document().templates.contains(open.templateName());
    if (menuItem("New graph")) newGraph(editor);
    if (menuItem("Open…")) askToOpen(app);
    ImGui::Separator();
    if (menuItem("Save to its file", {}, false, isEdited && path.is_absolute())) {
        app.session.checkTemplateFile(path) ? save(editor, open, path) : askToSave(app, open);
    }
    if (menuItem("Save as…")) askToSave(app, open);
    if (menuItem("Revert to its file", {}, false, isEdited && path.has_parent_path())) {
        editor.edit("Revert", [&](Document& it) { it.templates.erase(open.templateName()); });
    }
    ImGui::Separator();
    ImGui::TextDisabled("Examples");
    for (const Example& example : examples()) {
        if (menuItem(example.title, {}, example.path == path)) chooseTemplate(editor, example.path);
        tooltip(example.description);
    }
}

void drawGraphOffer(App& app, const OpenGraph& open) {
    const glm::vec2 min = vec(ImGui::GetWindowPos());
    const glm::vec2 room = vec(ImGui::GetWindowSize());
    fillRect(min, min + room, theme::kWell);
    const glm::vec2 size(std::min(px(620), room.x), std::min(px(380), room.y));
    ImGui::SetCursorScreenPos(im(min + glm::floor((room - size) / 2.0f)));
    ImGui::BeginChild("offer", im(size));
    pushFont(Font::Bold, px(25));
    paragraph("Build a material from nodes", theme::kText);
    popFont();
    if (open.unreadable()) {
        paragraph(fmt::format("{}: {}", open.templateName(), open.unreadable()->message),
                  theme::kError);
    } else {
        paragraph(
            "Link nodes and watch the sprite change. A graph becomes an ordinary material, "
            "with sliders, readable code and exports.");
    }
    ImGui::Spacing();
    if (button("New graph", "Starts with the sheet, linked to the output.", Emphasis::Primary,
               px(130))) {
        newGraph(app.editor);
    }
    ImGui::SameLine();
    if (button("Open…", "Opens a graph that was saved as a file.", Emphasis::Plain, px(100)))
        askToOpen(app);
    ImGui::Spacing();
    subheading("Or start from an example");
    for (const Example& example : examples()) {
        if (listItem(example.title, false, ellipsized(example.description, size.x - px(170)),
                     icon::kGraph)) {
            chooseTemplate(app.editor, example.path);
        }
    }
    ImGui::EndChild();
}

}  // namespace zoetrope
