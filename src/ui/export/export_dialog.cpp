#include "ui/export/export_dialog.h"

#include <imgui.h>

#include "core/text.h"
#include "editor/session.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

// The libraries' messages start small, to follow a prefix on the command line.
std::string sentence(const std::string& text) {
    const bool startsWithFile = text.find('.') <= text.find(' ');
    return startsWithFile ? text : capitalised(text);
}

std::string replacingQuestion(const Overwrites& overwrites) {
    const bool losesWork = !overwrites.precious.empty();
    const std::vector<Path>& files = losesWork ? overwrites.precious : overwrites.harmless;
    const bool isOne = files.size() == 1;
    const char* state = !losesWork ? (isOne ? "exists already" : "exist already")
                        : isOne    ? "was edited or made elsewhere, and would be lost"
                                   : "were edited or made elsewhere, and would be lost";
    std::vector<std::string> names(losesWork ? std::min<size_t>(files.size(), 5) : 1);
    for (size_t at = 0; at < names.size(); ++at) names[at] = files[at].filename().string();
    return fmt::format("{}{} {}. Replace {}?", join(names, ", "),
                       andMore(files.size() - names.size() + 1), state, isOne ? "it" : "them");
}

}  // namespace

void ExportDialog::addActions(App& app) {
    const auto open = [this, &app] {
        prepare(app, std::exchange(fresh_, false));
        open_ = stale_ = true;
        asking_ = false;
    };
    const SceneLayer* layer = app.editor.layer();
    app.menu(Menu::File, 2).add(title_ + "…", key_, open).enabled = layer && layer->sheet;
}

void ExportDialog::drawDialogs(App& app) {
    open_ &= !fresh_ && app.editor.layer();
    if (!beginDialog(title_, open_, 520)) return;
    stale_ |= drawSettings(app) || sceneVersion_ != app.editor.sceneVersion();
    if (std::exchange(stale_, false)) {
        sceneVersion_ = app.editor.sceneVersion();
        asking_ = false;
        plan(app);
    }
    drawOutcome();
    const bool ready = outcome && *outcome;
    Choices buttons{"Cancel", asking_ ? "Replace" : "Export"};
    // A second Enter, or the second half of a double click, must not lose anybody's edits.
    const bool losesWork = asking_ && ready && !(*outcome)->overwrites.precious.empty();
    if (losesWork) std::swap(buttons[0], buttons[1]);
    const int choice = dialogButtons(buttons, ready);
    if (choice >= 0 && buttons[choice] == "Cancel") {
        open_ = false;
    } else if (choice >= 0 && ready) {
        const auto& [harmless, precious] = (*outcome)->overwrites;
        asking_ = !asking_ && !(harmless.empty() && precious.empty());
        if (!asking_) run(app);
    }
    endDialog();
}

void ExportDialog::drawOutcome() const {
    ImGui::Dummy({0, px(4)});
    if (!outcome) {
        paragraph("Preparing…");
        return;
    }
    const std::string summary = *outcome ? (*outcome)->summary : sentence(outcome->error().message);
    paragraph(summary, *outcome ? theme::kLabel : theme::kError);
    noteControl("Summary", summary);
    if (!*outcome) return;
    for (const std::string& notice : (*outcome)->notices)
        paragraph(sentence(notice), theme::kWarning);
    if (!(*outcome)->limits.empty()) subheading("In the engine");
    for (const std::string& limit : (*outcome)->limits) {
        drawText(vec(ImGui::GetCursorScreenPos()), theme::kFaint, "•");
        ImGui::Indent(px(14));
        paragraph(sentence(limit));
        ImGui::Unindent(px(14));
    }
    if (!asking_) return;
    const std::string question = replacingQuestion((*outcome)->overwrites);
    paragraph(fmt::format("{} {}", icon::kWarning, question), theme::kError);
    noteControl("Question", question);
}

void ExportDialog::run(App& app) {
    Messages& messages = app.editor.messages;
    auto write = start(app, !(*outcome)->overwrites.precious.empty());
    if (!messages.check(write)) return;
    open_ = false;
    const std::string label = "Exporting " + output.filename().string();
    app.editor.jobs.start(
        label, [&messages, write = std::move(*write), path = output](Progress& progress) mutable {
            const Result<Notices> notices = write(progress);
            // `write` may hold a context, which has to end on the window's thread.
            return [&messages, path, notices, cancelled = progress.cancelled.load(),
                    kept = std::move(write)] {
                if (!notices && cancelled)
                    return messages.say("Export stopped; nothing was written");
                if (!messages.check(notices)) return;
                std::string text = "Exported " + path.string();
                for (const std::string& notice : *notices) text += "\n" + sentence(notice);
                messages.say(text);
            };
        });
}

bool ExportDialog::outputRow(App& app, const std::string& extension) {
    const bool isFolder = extension.empty();
    const float widthPx = beginRow(isFolder ? "Folder" : "File");
    std::string text = output.string();
    ImGui::SetNextItemWidth(widthPx - ImGui::GetFrameHeight() - px(4));
    const bool typed = textField("output", text);
    noteControl(isFolder ? "Folder" : "File", text);
    if (!ImGui::IsItemActive()) tooltip(text);
    if (typed) output = text;
    ImGui::SameLine(0, px(4));
    if (iconButton(icon::kFolder, "Browse")) {
        app.browser.ask({.mode = isFolder ? FileRequest::Mode::Folder : FileRequest::Mode::Save,
                         .title = isFolder ? "Export into a folder" : "Export to a file",
                         .extensions = isFolder ? Choices() : Choices{extension},
                         .start = isFolder ? output.parent_path() : output,
                         .chosen =
                             [this](const std::vector<Path>& paths) {
                                 output = paths.front();
                                 stale_ = true;
                             },
                         .asksToReplace = false});
    }
    endRow();
    return typed;
}

Path ExportDialog::suggestOutput(const App& app, std::string_view ending) {
    const Path beside = app.session.suggestedPath(".png");
    // The ending may hold the name of a clip or a layer, which can be anything.
    std::string name = beside.stem().string();
    for (const char letter : ending)
        name += std::string_view("/\\:%").find(letter) == std::string_view::npos ? letter : '-';
    return absolutePath(name, beside.has_parent_path() ? beside.parent_path() : app.browser.folder);
}

}  // namespace zoetrope
