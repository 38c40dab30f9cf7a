// The Material section: the layer's template, who shares its instance, and its parameters.
#include <algorithm>

#include "core/text.h"
#include "editor/edits/material_edits.h"
#include "editor/session.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/choose_material.h"
#include "ui/material/light_panel.h"
#include "ui/material/parameter_rows.h"

namespace zoetrope {
namespace {

// The built-ins, the document's own, then the files that it uses.
std::vector<std::string> templateNames(const Document& document) {
    std::vector<std::string> names = builtinTemplateNames();
    std::erase(names, "crowd");  // The Shape section offers that.
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    };
    for (const auto& [name, own] : document.templates) add(name);
    for (const Instance& instance : document.instances) add(instance.templateName);
    return names;
}

std::string templateTitle(const Document& document, const std::string& name) {
    const bool isFile = Path(name).has_parent_path();
    const bool isCopy =
        document.templates.contains(name) && (isFile || isBuiltin(templatePath(name)));
    return (isFile ? Path(name).filename().string() : titleOf(name)) + (isCopy ? " (edited)" : "");
}

void templateRow(App& app) {
    Editor& editor = app.editor;
    const SceneLayer& layer = *editor.layer();
    const std::vector<std::string> names = templateNames(editor.document());
    Choices titles;
    for (const std::string& name : names) titles.push_back(templateTitle(editor.document(), name));
    titles.emplace_back("From a file…");
    int index = int(std::ranges::find(names, layer.instance.templateName) - names.begin());
    if (!combo("Template", index, titles, layer.material->description)) return;
    if (index < std::ssize(names)) return chooseTemplate(editor, names[index]);
    app.browser.ask(
        {.title = "Choose a template or a graph",
         .extensions = {".glsl", ".frag", ".json"},
         .start = app.browser.folder.empty() ? app.session.suggestedPath({}).parent_path() : Path(),
         .chosen = [&editor](const std::vector<Path>& files) {
             chooseTemplate(editor, files.front().string());
         }});
}

void sharingRow(Editor& editor) {
    const SceneLayer& layer = *editor.layer();
    const int users = layersUsing(editor.document(), layer.instance.id);
    if (users <= 1) return;
    const float widthPx = beginRow(fmt::format("On {} layers", users),
                                   "They share this instance, so a change shows on them all.");
    if (button("Make unique", "Gives this layer a copy of its own.", Emphasis::Plain, widthPx))
        editor.edit("Make unique",
                    [&](Document& it) { makeInstanceUnique(it, layer.settings.id); });
    endRow();
}

void instanceRows(Editor& editor) {
    const Document& document = editor.document();
    const SceneLayer& layer = *editor.layer();
    if (document.layers.size() == 1 || !fold("Instance")) return;
    Choices names;
    for (const Instance& instance : document.instances) names.push_back(instance.name);
    int index = int(std::ranges::find(document.instances, layer.instance.id, &Instance::id) -
                    document.instances.begin());
    if (index < std::ssize(names) &&
        combo("Use", index, names, "Shares another layer's template, values and render state.")) {
        editor.edit("Share instance", [&](Document& it) {
            shareInstance(it, layer.settings.id, document.instances[index].id);
        });
    }
    std::string name = layer.instance.name;
    if (textRow("Name", name) && !trim(name).empty())
        editor.editInstance("Rename", [&](Instance& instance) { instance.name = name; });
}

void strayRows(Editor& editor) {
    const SceneLayer& layer = *editor.layer();
    const auto stray = strayValues(layer.material->parameters, layer.instance.values);
    if (stray.empty() || layer.materialFailed) return;
    paragraph(fmt::format("Kept, but not used by this template: {}.", join(stray, ", ")),
              theme::kWarning);
    noteControl("Unused", join(stray, ", "));
    if (!button("Forget them")) return;
    editor.editInstance("Forget values", [&](Instance& instance) {
        for (const std::string& name : stray) instance.values.erase(name);
    });
}

// Some have rows in other sections.
std::vector<Parameter> parametersToShow(const Template& material) {
    std::vector<Parameter> shown = material.parameters;
    std::erase_if(shown, [&](const Parameter& it) {
        return isAmong(it.name, "tint cutoff motion_map motion_strength motion_flip_green") ||
               isLightParameter(material, it.name);
    });
    return shown;
}

}  // namespace

void drawMaterialPanel(App& app) {
    Editor& editor = app.editor;
    const SceneLayer& layer = *editor.layer();
    const std::string title = templateTitle(editor.document(), layer.instance.templateName);
    if (!section("Material", title)) return;
    templateRow(app);
    const ParameterRows rows(app);
    rows.row("tint");
    strayRows(editor);
    sharingRow(editor);
    rows.groups(parametersToShow(*layer.material));
    instanceRows(editor);
}

}  // namespace zoetrope
