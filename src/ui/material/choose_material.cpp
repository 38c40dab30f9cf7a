#include "ui/material/choose_material.h"

#include "core/text.h"
#include "editor/edits/layer_edits.h"
#include "editor/edits/material_edits.h"

namespace zoetrope {
namespace {

void adoptMapsBeside(Editor& editor, const std::string& label, const Template& material,
                     FrameBlend blend) {
    if (!editor.layer()->sheet) return;
    Values maps = findMapsBeside(*editor.layer()->sheet);
    if (blend != FrameBlend::Motion) maps.erase("motion_map");
    editor.editInstance(label, [&](Instance& instance) {
        const auto adopted = adoptMaps(instance.values, material.parameters, maps);
        if (!adopted.empty())
            editor.messages.say(fmt::format("Using {} from beside the sheet", join(adopted, ", ")));
    });
}

// Text is edited with LF; a file keeps the line ends that it has.
std::string withLineEndsOf(const Path& path, const std::string& source) {
    const std::string old = readFile(path).and_then(decodeText).value_or("");
    if (old.find('\r') == std::string::npos) return source;
    const std::vector<std::string_view> lines = split(source, '\n');
    return join({lines.begin(), lines.end()}, old.find('\n') == std::string::npos ? "\r" : "\r\n");
}

}  // namespace

void chooseTemplate(Editor& editor, const std::string& name) {
    const Layer& layer = editor.layer()->settings;
    editor.editInstance("Template", [&](Instance& instance) { instance.templateName = name; });
    const auto material = editor.assets().get(BuildTemplate(name, editor.document()));
    if (!material) return;
    adoptMapsBeside(editor, "Template", **material, layer.frameBlend);
    if (!(*material)->module.wantsCrowd || layer.shape.kind != kSprite.name) return;
    editor.edit("Template", [&](Document& document) {
        chooseShape(document, editor.scene(), layer.id, kCrowd);
    });
}

void saveTemplate(Editor& editor, const std::string& name, const std::string& source,
                  const Path& path) {
    if (!editor.messages.check(writeFile(path, withLineEndsOf(path, source)))) return;
    editor.assets().forget(path);
    editor.edit("Save template", [&](Document& document) {
        document.templates.erase(name);
        document.templates.erase(path.string());
        for (Instance& instance : document.instances) {
            if (instance.templateName == name) instance.templateName = path.string();
        }
    });
    editor.messages.say("Saved " + path.filename().string());
}

void chooseFrameBlend(Editor& editor, FrameBlend blend) {
    editor.editLayer("Frame blending", [&](Layer& layer) { layer.frameBlend = blend; });
    if (blend == FrameBlend::Motion)
        adoptMapsBeside(editor, "Frame blending", *editor.layer()->material, blend);
}

}  // namespace zoetrope
