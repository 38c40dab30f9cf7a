// Where the open document lives: opening, saving, reloading, and keeping work from being lost.
#pragma once

#include "editor/editor.h"
#include "editor/file_watcher.h"
#include "editor/recovery.h"

namespace zoetrope {

// A document with its files read, ready to take the editor's place.
struct Opened {
    Document document;
    Assets assets;
    std::vector<Path> files;  // As they were asked for.
    FileTime readAt = FileTime::clock::now();
    bool remembered = false;  // It has the settings that this sheet had last time.
    std::string fileDigest;   // Of a document's file, as it was read.
};

// Fills its assets. It fails where a bare sheet cannot be read; a saved document opens even if its
// images are missing.
[[nodiscard]] Result<Opened> readFiles(Opened opened, Progress* progress = nullptr);
// The same, from the start, with the settings that are remembered in `stateFolder`, if any.
[[nodiscard]] Result<Opened> readForOpening(const std::vector<Path>& files, const Path& stateFolder,
                                            Progress* progress = nullptr);

class Session {
public:
    Session(Editor& editor, Path stateFolder, std::function<void()> wake = {});

    // On a thread. A failure leaves what is open as it is. Neither asks about unsaved work.
    void open(std::vector<Path> files);
    void adopt(Opened opened);
    void recover(RecoveryCopy copy);
    // Replaces whatever is at `path`: ask first where changedOnDisk().
    [[nodiscard]] Result<void> save(const Path& path);
    // Whether the document's file holds something that this window has neither read nor written.
    [[nodiscard]] bool changedOnDisk() const;
    // Takes what the file now holds, as a step that can be undone, unless there is unsaved work.
    void followDisk();
    // Whether a template's file is still as it was when its copy was first edited. Says so if not.
    [[nodiscard]] bool checkTemplateFile(const Path& file);
    // Before the window closes by the user's choice.
    void close();

    // Reloads what has changed and, once edits have rested, keeps a copy of them. Gives the time
    // at which it wants to be called again.
    std::optional<Nanos> update(Nanos time);

    // Of the .zoetrope file; empty until there is one.
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] std::string name() const;
    // Where to suggest saving or exporting to: beside the document or its sheet.
    [[nodiscard]] Path suggestedPath(std::string_view extension) const;
    // Whether leaving would lose work. A bare sheet's settings are remembered, and a sample's are
    // there to play with, so neither counts; layers, paths and edited materials do.
    [[nodiscard]] bool unsaved() const;

    [[nodiscard]] const std::vector<Path>& recent() const { return recent_; }
    void forgetRecent();
    [[nodiscard]] std::optional<RecoveryCopy> findAbandoned() const;

private:
    void keepWork();
    void rememberSettings();
    void noteEditedTemplates();

    Editor& editor_;
    Path stateFolder_;
    Path path_;
    std::vector<Path> files_;
    std::optional<Document> saved_;  // None where all of it is unsaved.
    Document kept_;                  // As the copy for after a crash has it.
    Document remembered_;  // As it was when its settings were last recalled or remembered.
    std::string fileDigest_;
    std::map<std::string, std::string> templateDigests_;
    std::vector<Path> recent_;
    RecoveryCopy recovery_;
    FileWatcher watcher_;
    std::vector<Path> watched_;
    std::optional<FileTime> readAt_;
    int seenVersion_ = 0;
    int opensAsked_ = 0;
    std::optional<Nanos> keepAt_;
};

}  // namespace zoetrope
