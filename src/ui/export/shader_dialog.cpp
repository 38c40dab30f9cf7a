// File > Export shader: the selected layer's material, for an engine.
#include "engines/export_folder.h"
#include "ui/export/export_dialog.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

class ShaderDialog : public ExportDialog {
public:
    ShaderDialog() : ExportDialog("Export shader", "Ctrl+Shift+E") {}

private:
    void prepare(App& app, bool fresh) override {
        made_.reset();
        if (fresh) typedName_.clear();
        if (fresh || output == suggested_) output = suggested_ = suggestion(app);
    }

    [[nodiscard]] Path suggestion(const App& app) const {
        // Layers are exported one by one, and each export has a README and a demo of its own.
        const bool isAlone = app.editor.scene().layers.size() == 1;
        const std::string layer = isAlone ? "" : "-" + app.editor.layer()->settings.name;
        return suggestOutput(app, fmt::format("{}-{}", layer, target().name));
    }

    bool drawSettings(App& app) override {
        valueRow("Layer", app.editor.layer()->settings.name, "The selected one is exported.");
        Choices titles;
        for (const ShaderTarget& it : shaderTargets()) titles.emplace_back(it.title);
        const bool retargeted = segmented("Target", target_, titles);
        if (retargeted) prepare(app, false);
        std::string name = nameFor(app);
        const bool renamed = textRow("Name", name, "Its files and classes are named after this.");
        if (renamed) typedName_ = trim(name);
        return outputRow(app, "") || retargeted || renamed;
    }

    [[nodiscard]] std::string nameFor(const App& app) const {
        return typedName_.empty() ? usualExportName(*app.editor.layer(), target(), output)
                                  : typedName_;
    }

    // Making the files encodes their images, so it is a job, and is not repeated for a new folder.
    void plan(App& app) override {
        const std::pair wanted(app.editor.sceneVersion(), nameFor(app));
        if (made_ && madeFrom_ == wanted) return describe(app);
        outcome.reset();
        made_.reset();
        madeFrom_ = wanted;
        app.editor.jobs.start("", [this, &app, request = ++requests_, scene = app.editor.scene(),
                                   layer = *app.editor.layer(),
                                   settings = ShaderSettings{target(), wanted.second}](Progress&) {
            auto made =
                std::make_shared<const Result<ShaderExport>>(exportShader(scene, layer, settings));
            return [this, &app, request, made] {
                if (request != requests_) return;
                made_ = made;
                describe(app);
            };
        });
    }

    // A template that does not compile here would not compile there.
    [[nodiscard]] Result<Outcome> outcomeFor(const App& app) const {
        for (const Problem& problem : app.prepared.scene().problems) {
            if (app.editor.layer() && problem.layerId == app.editor.layer()->settings.id)
                return fail(problem.error);
        }
        TRY(*made_);
        if (output.empty()) return fail("choose a folder");
        Outcome result{.limits = (*made_)->limits};
        TRY_ASSIGN(result.overwrites, planFolder(**made_, app.editor.scene(), output));
        const size_t others = (*made_)->files.size() - 1;
        result.summary = "Writes " + (*made_)->files.front().name;
        if (others > 0) result.summary += fmt::format(" and {} more files", others);
        return result;
    }

    void describe(const App& app) { outcome = outcomeFor(app); }

    Result<Write> start(App& app, bool force) override {
        return [made = made_, scene = app.editor.scene(), folder = output,
                force](Progress&) -> Result<Notices> {
            TRY(writeFolder(**made, scene, folder, force));
            return Notices();
        };
    }

    [[nodiscard]] const ShaderTarget& target() const { return shaderTargets()[target_]; }

    int target_ = 1;  // Godot
    Path suggested_;
    std::shared_ptr<const Result<ShaderExport>> made_;
    std::pair<int, std::string> madeFrom_;  // The scene's version, and the name.
    std::string typedName_;
    int requests_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeShaderDialog() {
    return std::make_unique<ShaderDialog>();
}

}  // namespace zoetrope
