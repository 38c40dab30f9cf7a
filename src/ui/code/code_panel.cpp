// The Code tab: the source of the selected layer's template, and what is wrong with it.
#include <algorithm>

#include "core/text.h"
#include "editor/edits/material_edits.h"
#include "editor/session.h"
#include "graph/graph_file.h"
#include "ui/app.h"
#include "ui/code/code_view.h"
#include "ui/gui/widgets.h"
#include "ui/material/choose_material.h"

namespace zoetrope {
namespace {

// Compiling waits for a pause in the typing.
constexpr double kPauseSeconds = 0.25;

struct CodeError {
    std::string text;
    std::optional<int> line;  // Where it is in the template itself.
};

std::vector<CodeError> errorsOf(const Scene& prepared, const SceneLayer& layer) {
    const std::string& name = layer.instance.templateName;
    const size_t folderLength = name.rfind('/') + 1;  // The bar above says which file it is.
    std::vector<CodeError> errors;
    for (const Problem& problem : prepared.problems) {
        if (problem.kind != Problem::Kind::Material || problem.layerId != layer.settings.id)
            continue;
        const Error& error = problem.error;
        const std::vector<std::string_view> texts = split(error.message, '\n');
        for (size_t row = 0; row < texts.size(); ++row) {
            const bool isOurs = row < error.places.size() && error.places[row].file == name;
            errors.push_back({std::string(texts[row])});
            if (isOurs) errors.back().text.erase(0, folderLength);
            if (isOurs && error.kind == Error::Kind::Source)
                errors.back().line = error.places[row].line;
        }
    }
    return errors;
}

// What the template's file holds; none for one that lives only in the document.
std::optional<std::string> storedSource(const std::string& name) {
    const Path path = templatePath(name);
    auto text = path.has_parent_path() ? readTextFile(path) : fail("no file");
    if (!text) return {};
    std::erase(*text, '\r');
    return *text;
}

class CodePanel : public Panel {
public:
    [[nodiscard]] std::string tabName() const override { return "Code"; }

    void update(App& app) override {
        if (!typedAt_) return;
        if (view_.typing() && ImGui::GetTime() - *typedAt_ < kPauseSeconds) {
            wakeAfter(fromSeconds(kPauseSeconds));
        } else {
            applyTyping(app.editor);
        }
    }

    void drawTab(App& app) override {
        Editor& editor = app.editor;
        if (!editor.layer()) return;
        if (!typedAt_ && !editor.pending() && !view_.typing()) readSource(editor);
        const std::vector<CodeError> errors = errorsOf(app.prepared.scene(), *editor.layer());
        std::vector<int> marked;
        for (const CodeError& error : errors) {
            if (error.line) marked.push_back(*error.line);
        }

        drawBar(app);
        const float rowPx = ImGui::GetFrameHeightWithSpacing();
        const glm::vec2 sizePx =
            vec(ImGui::GetContentRegionAvail()) -
            glm::vec2(0, rowPx * float(errors.size()) + (errors.empty() ? 0 : px(4)));
        const std::pair source(editor.documentsOpened(), name_);
        if (std::exchange(shownSource_, source) != source) view_.startOver();
        if (view_.draw(text_, sizePx, isGraph_, marked)) {
            typedAt_ = ImGui::GetTime();
            wakeAfter(fromSeconds(kPauseSeconds));
        }
        for (const CodeError& error : errors) errorRow(error);
    }

private:
    void readSource(const Editor& editor) {
        const SceneLayer& layer = *editor.layer();
        instanceId_ = layer.instance.id;
        if (version_ == editor.sceneVersion() && name_ == layer.instance.templateName) return;
        version_ = editor.sceneVersion();
        name_ = layer.instance.templateName;
        stored_ = storedSource(name_);
        const auto& templates = editor.document().templates;
        const auto own = templates.find(name_);
        text_ = own == templates.end() ? stored_.value_or("") : own->second.glsl;
        isGraph_ = own == templates.end() ? isGraphText(text_) : own->second.graph != nullptr;
        if (isGraph_) text_ = layer.materialFailed ? "" : layer.material->source;
    }

    void applyTyping(Editor& editor) {
        typedAt_.reset();
        editor.edit("Code", [&](Document& document) {
            if (text_ == stored_) {
                document.templates.erase(name_);
            } else if (document.findInstance(instanceId_)) {
                // The field must not take a copy's new name for another template, and start over.
                shownSource_.second = name_ = claimTemplate(document, instanceId_);
                stored_ = storedSource(name_);
                document.templates[name_] = {.glsl = text_};
            }
        });
    }

    void drawBar(App& app) {
        Editor& editor = app.editor;
        const Path path = name_;
        const bool edited = !isGraph_ && stored_ && text_ != *stored_;
        // Someone else's document can name any file as a template, and bring its own text for it.
        const bool canSave = edited && path.is_absolute() && extensionOf(path) == ".glsl";
        const std::string_view state = isGraph_                    ? "made from the graph"
                                       : edited                    ? "edited, kept in the document"
                                       : !stored_ && text_.empty() ? ""
                                       : !stored_                  ? "kept in the document"
                                       : path.is_absolute()        ? "reloads when saved"
                                                            : "built in; type to edit a copy";
        const glm::vec2 at = vec(ImGui::GetCursorScreenPos()) + glm::vec2(px(10), px(6));
        const float buttonsPx = (ImGui::GetFrameHeight() + px(2)) * 4;
        const float roomPx = ImGui::GetContentRegionAvail().x - buttonsPx - px(16);
        const glm::vec2 textAt = at + glm::vec2(0, ImGui::GetStyle().FramePadding.y);
        const std::string title = ellipsized(path.filename().string(), roomPx);
        const float titlePx = textSize(title).x + px(10);
        drawText(textAt, theme::kText, title);
        if (roomPx - titlePx >= textSize("…").x)
            drawText(textAt + glm::vec2(titlePx, 0), theme::kFaint,
                     ellipsized(state, roomPx - titlePx));

        ImGui::SetCursorScreenPos({at.x + roomPx, at.y});
        if (barButton(icon::kCopy, "Copy all", true)) ImGui::SetClipboardText(text_.c_str());
        if (barButton(icon::kReset, "Revert to the file", edited)) {
            text_ = stored_.value_or("");
            applyTyping(editor);
        }
        const bool saves = barButton(icon::kSave, "Save to the file", canSave);
        const bool mustAsk = saves && !app.session.checkTemplateFile(path);
        if (saves && !mustAsk) saveTemplate(editor, name_, text_, path);
        if (barButton(icon::kExport, "Save as…", !isGraph_) || mustAsk) {
            app.browser.ask(
                {.mode = FileRequest::Mode::Save,
                 .title = "Save the template",
                 .extensions = {".glsl"},
                 .start = Path(path).replace_extension(".glsl"),
                 .chosen = [&editor, name = name_, text = text_](const std::vector<Path>& files) {
                     saveTemplate(editor, name, text, files.front());
                 }});
        }
        ImGui::NewLine();
    }

    static bool barButton(const char* icon, std::string_view name, bool enabled) {
        ImGui::BeginDisabled(!enabled);
        const bool clicked = iconButton(icon, name);
        ImGui::EndDisabled();
        ImGui::SameLine(0, px(2));
        return clicked;
    }

    void errorRow(const CodeError& error) {
        ImGui::PushID(&error);

        if (listItem(error.text, false, {}, "") && error.line) view_.scrollTo(*error.line);
        drawText(itemMin() + glm::vec2(px(6), ImGui::GetStyle().FramePadding.y), theme::kError,
                 icon::kError);
        noteControl("Code error", error.text);
        tooltip(error.text);
        ImGui::PopID();
    }

    CodeView view_;
    int version_ = -1;
    int instanceId_ = 0;
    std::string name_;
    std::pair<int, std::string> shownSource_;
    std::string text_;
    std::optional<std::string> stored_;
    bool isGraph_ = false;
    std::optional<double> typedAt_;  // While the document has yet to get what was typed.
};

}  // namespace

std::unique_ptr<Panel> makeCodePanel() {
    return std::make_unique<CodePanel>();
}

}  // namespace zoetrope
