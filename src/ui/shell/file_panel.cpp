// The File menu, and the questions about unsaved work.
#include <algorithm>

#include "core/embedded.h"
#include "formats/load.h"
#include "model/document_file.h"
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/material/parameter_rows.h"
#include "ui/run_window.h"

namespace zoetrope {
namespace {

void askToOpen(App& app) {
    const std::vector<std::string_view> known = sheetExtensions();
    std::vector<std::string> extensions(known.begin(), known.end());
    extensions.emplace_back(kDocumentExtension);
    app.browser.ask({FileRequest::Mode::OpenMany, "Open", extensions,
                     app.session.suggestedPath({}).parent_path(),
                     [&app](const auto& files) { app.filesToOpen = files; }});
}

void addOpening(App& app) {
    const auto opens = [&app](const Path& file) {
        return [&app, file] { app.filesToOpen = {file}; };
    };
    app.menu(Menu::File, 0).add("Open…", "Ctrl+O", [&app] { askToOpen(app); });
    const MenuGroup recent = app.menu(Menu::File, 0, "Open recent");
    for (const Path& file : app.session.recent()) {
        const std::string label =
            fmt::format("{}   in {}##{}", file.filename().string(),
                        file.parent_path().filename().string(), file.string());
        recent.add(label, "", opens(file));
    }
    const auto forget = [&app] { app.session.forgetRecent(); };
    recent.add("Clear this list", "", forget).enabled = !app.session.recent().empty();
    const MenuGroup samples = app.menu(Menu::File, 0, "Samples");
    samples.add("Walk cycle##first", "", opens(firstSample()));
    for (const EmbeddedFile& file : embeddedFilesUnder("assets/samples/")) {
        if (!file.name.ends_with(kDocumentExtension)) continue;
        const Path path = Path(kBuiltinRoot) / file.name;
        samples.add(titleOf(path.stem().string()), "", opens(path));
    }
}

class FilePanel : public Panel {
public:
    void update(App& app) override {
        quitting_ |= std::exchange(app.wantsToQuit, false);
        if (quitting_ && !longJob(app)) quit(app);
        if (auto files = std::exchange(app.filesToOpen, {}); !files.empty())
            leave(app, [&app, files] { app.session.open(files); });
        if (app.editor.documentsOpened() > 0 && !std::exchange(lookedForAbandoned_, true)) {
            abandoned_ = app.session.findAbandoned();
            const auto work = abandoned_ ? abandoned_->read() : fail("");
            if (work) abandonedName_ = nameOf(*work);
        }
    }

    void addActions(App& app) override {
        addOpening(app);
        app.menu(Menu::File, 1).add("Save", "Ctrl+S", [this, &app] { saveOrAsk(app, {}); });
        app.menu(Menu::File, 1).add("Save as…", "Ctrl+Shift+S", [&app] { save(app, {}, {}); });
        app.menu(Menu::File, 9).add("Quit", "Ctrl+Q", [&app] { app.wantsToQuit = true; });
    }

    void drawDialogs(App& app) override {
        askAboutLongJob(app);
        askAboutUnsaved(app);
        askAboutChangedFile(app);
        offerRecovery(app);
    }

private:
    static std::string nameOf(const UnsavedWork& work) {
        if (!work.path.empty()) return work.path.filename().string();
        return work.document.layers.empty() ? "a new document" : work.document.layers[0].name;
    }

    // Asks for a path if there is none. `then` is called only once it is saved.
    static void save(App& app, const Path& path, const std::function<void()>& then) {
        if (path.empty()) {
            return app.browser.ask(
                {FileRequest::Mode::Save,
                 "Save as",
                 {std::string(kDocumentExtension)},
                 app.session.suggestedPath(kDocumentExtension),
                 [&app, then](const auto& files) { save(app, files[0], then); }});
        }
        app.editor.update();
        if (!app.editor.messages.check(app.session.save(path))) return;
        std::erase_if(app.editor.messages.list, [](const Message& it) { return it.isError; });
        app.editor.messages.say("Saved " + path.filename().string());
        if (then) then();
    }

    void saveOrAsk(App& app, const std::function<void()>& then) {
        if (!app.session.changedOnDisk()) return save(app, app.session.path(), then);
        afterConflict_ = then;
    }

    void askAboutChangedFile(App& app) {
        bool open = afterConflict_.has_value();
        if (!beginDialog("File changed", open, 460)) return;
        paragraph(fmt::format("{} has been saved by another window or program. Replacing it loses "
                              "those changes.",
                              app.session.name()),
                  theme::kLabel);
        const int answer = dialogButtons({"Replace", "Cancel", "Save as…"});
        if (answer == 0 || answer == 2) {
            app.afterFrame.emplace_back([&app, then = *afterConflict_, replaces = answer == 0] {
                save(app, replaces ? app.session.path() : Path(), then);
            });
        }
        if (answer >= 0 || !open) afterConflict_.reset();
        endDialog();
    }

    void leave(App& app, std::function<void()> then) {
        if (app.session.unsaved()) {
            leaving_ = std::move(then);
        } else {
            app.afterFrame.push_back(std::move(then));
        }
    }

    void quit(App& app) {
        quitting_ = false;
        leave(app, [&app] { app.quit = true; });
    }

    // One that shows its progress, such as an export.
    static std::optional<std::string> longJob(const App& app) {
        for (const auto& [label, progress] : app.editor.jobs.running()) {
            if (progress->fraction >= 0) return label;
        }
        return {};
    }

    void askAboutLongJob(App& app) {
        if (!beginDialog("Still working", quitting_, 440)) return;
        paragraph(longJob(app).value_or("") + "… Zoetrope quits when that is done.", theme::kLabel);
        const int answer = dialogButtons({"Quit now", "Stay open"});
        if (answer == 0) quit(app);
        if (answer == 1) quitting_ = false;
        endDialog();
    }

    void askAboutUnsaved(App& app) {
        bool open = leaving_ != nullptr;
        if (!beginDialog("Unsaved changes", open, 440)) return;
        const std::string name = app.session.name();
        paragraph(
            app.session.path().empty()
                ? fmt::format("Save your work on {} as a document? The image is not changed.", name)
                : fmt::format("Save the changes to {}? They are lost otherwise.", name),
            theme::kLabel);
        const int answer = dialogButtons({"Don't save", "Cancel", "Save"});
        if (answer == 0) app.afterFrame.push_back(leaving_);
        if (answer == 2)
            app.afterFrame.emplace_back([this, &app, then = leaving_] { saveOrAsk(app, then); });
        if (answer >= 0 || !open) leaving_ = nullptr;
        endDialog();
    }

    void offerRecovery(App& app) {
        bool open = abandoned_.has_value();
        if (!beginDialog("Recover unsaved work", open, 440)) return;
        paragraph(fmt::format("Zoetrope last closed with unsaved changes to {}.", abandonedName_),
                  theme::kLabel);
        const int answer = dialogButtons({"Discard", "Later", "Recover"});
        if (answer == 0) abandoned_->discard();
        if (answer == 2)
            app.afterFrame.emplace_back([&app, copy = *abandoned_] { app.session.recover(copy); });
        if (answer >= 0 || !open) abandoned_.reset();
        endDialog();
    }

    std::function<void()> leaving_;  // What the question about unsaved work holds back.
    // While the question about a changed file is open: what follows the save, if anything.
    std::optional<std::function<void()>> afterConflict_;
    bool quitting_ = false;
    bool lookedForAbandoned_ = false;
    std::optional<RecoveryCopy> abandoned_;
    std::string abandonedName_;
};

}  // namespace

std::unique_ptr<Panel> makeFilePanel() {
    return std::make_unique<FilePanel>();
}

}  // namespace zoetrope
