#include "editor/session.h"

#include <algorithm>

#include "core/digest.h"
#include "editor/preferences.h"
#include "editor/remembered.h"
#include "model/document_file.h"

namespace zoetrope {
namespace {

bool isDocument(const std::vector<Path>& files) {
    return files.size() == 1 && extensionOf(files[0]) == kDocumentExtension;
}

// Empty for a file that is not there.
std::string digestOfFile(const Path& file) {
    return readFile(file).map(digestOf).value_or("");
}

}  // namespace

Result<Opened> readFiles(Opened opened, Progress* progress) {
    Loader loader(opened.assets, progress);
    if (!isDocument(opened.files))
        TRY(loader.get(LoadSheet{opened.document.layers[0].sheet.files}));
    if (isDocument(opened.files)) opened.fileDigest = digestOfFile(opened.files[0]);
    (void)resolveScene(opened.document, loader);
    return opened;
}

Result<Opened> readForOpening(const std::vector<Path>& files, const Path& stateFolder,
                              Progress* progress) {
    Opened opened{.files = files};
    TRY_ASSIGN(opened.document, openDocument(files));
    if (files.size() > 1) opened.files = opened.document.layers.front().sheet.files;
    if (!isDocument(files)) {
        auto earlier = recallSettings(stateFolder, opened.document);
        opened.remembered = earlier && *earlier != opened.document;
        if (opened.remembered) {
            // The grids that detection finds are offered beside the remembered one.
            (void)opened.assets.get(CutSheet{opened.document.layers.front().sheet});
            opened.document = std::move(*earlier);
        }
    }
    return readFiles(std::move(opened), progress);
}

Session::Session(Editor& editor, Path stateFolder, std::function<void()> wake)
    : editor_(editor),
      stateFolder_(std::move(stateFolder)),
      recent_(loadRecent(stateFolder_)),
      recovery_(stateFolder_.empty() ? Path() : stateFolder_ / "recovery"),
      watcher_(std::move(wake)) {}

void Session::open(std::vector<Path> files) {
    rememberSettings();
    const std::string label = "Opening " + files.front().filename().string();
    editor_.jobs.start(label,
                       [this, files = std::move(files), folder = stateFolder_,
                        asked = ++opensAsked_](Progress& progress) -> Jobs::Finish {
                           auto opened = readForOpening(files, folder, &progress);
                           if (progress.cancelled) return {};
                           return [this, asked, opened = std::move(opened)] {
                               if (asked == opensAsked_ && editor_.messages.check(opened))
                                   adopt(*opened);
                           };
                       });
}

void Session::adopt(Opened opened) {
    close();
    files_ = std::move(opened.files);
    for (Path& file : files_) file = absolutePath(file);
    if (!files_.empty() && !files_[0].has_filename()) files_[0] = files_[0].parent_path();
    const bool isOneOwnFile = files_.size() == 1 && !isBuiltin(files_[0]);
    path_ = isOneOwnFile && isDocument(files_) ? files_[0] : Path();
    if (isOneOwnFile) recent_ = addRecent(files_[0], stateFolder_);
    saved_ = kept_ = remembered_ = opened.document;
    fileDigest_ = opened.fileDigest;
    templateDigests_.clear();
    readAt_ = opened.readAt;
    watched_.clear();
    editor_.replace(std::move(opened.document), std::move(opened.assets));
    editor_.messages.list.clear();
    if (opened.remembered) editor_.messages.say("Opened with the settings that it had last time.");
    for (const std::string& notice : editor_.scene().notices()) editor_.messages.say(notice);
}

void Session::recover(RecoveryCopy copy) {
    const auto work = copy.read();
    if (!editor_.messages.check(work)) return;
    editor_.jobs.start("Recovering", [this, work = *work, copy = std::move(copy)](Progress&) {
        Opened opened{.document = work.document, .fileDigest = work.fileDigest};
        if (!work.path.empty()) opened.files = {work.path};
        (void)resolveScene(opened.document, opened.assets);
        return [=, this] {
            adopt(opened);
            saved_.reset();
            recovery_ = copy;
        };
    });
}

Result<void> Session::save(const Path& path) {
    TRY(editor_.scene().checkNotASource(path));
    TRY(saveDocument(editor_.document(), path));
    rememberSettings();
    path_ = absolutePath(path);
    files_ = {path_};
    fileDigest_ = digestOfFile(path_);
    seenVersion_ = 0;  // The new file is to be watched.
    saved_ = editor_.document();
    recovery_.discard();
    recent_ = addRecent(path_, stateFolder_);
    return {};
}

void Session::close() {
    rememberSettings();
    recovery_.discard();
    keepAt_.reset();
}

std::optional<Nanos> Session::update(Nanos time) {
    std::vector<Path> changed = watcher_.takeChanged();
    if (std::erase(changed, path_) > 0) followDisk();
    editor_.reload(changed);
    if (std::exchange(seenVersion_, editor_.sceneVersion()) != editor_.sceneVersion()) {
        if (!keepAt_ && editor_.document() != kept_) keepAt_ = time + kSecond;
        noteEditedTemplates();
        std::vector<Path> files = editor_.filesToWatch();
        if (!path_.empty()) files.push_back(path_);
        if (files != watched_) {
            watched_ = files;
            watcher_.watch(std::move(files), readAt_.value_or(FileTime::clock::now()));
        }
        readAt_.reset();
    }
    if (keepAt_ && time >= *keepAt_) keepWork();
    return keepAt_;
}

void Session::keepWork() {
    keepAt_.reset();
    rememberSettings();
    kept_ = editor_.document();
    if (!unsaved()) return recovery_.discard();
    if (const auto written = recovery_.write({kept_, path_, fileDigest_}); !written)
        editor_.messages.say("No copy is kept for after a crash: " + written.error().message);
}

void Session::rememberSettings() {
    if (files_.empty() || isDocument(files_) || isBuiltin(files_[0]) || unsaved()) return;
    rememberChanges(stateFolder_, remembered_, editor_.document());
    remembered_ = editor_.document();
}

bool Session::changedOnDisk() const {
    const std::string digest = digestOfFile(path_);
    return !digest.empty() && digest != fileDigest_;
}

void Session::followDisk() {
    if (!changedOnDisk()) return;
    const std::string digest = digestOfFile(path_);
    const Result<Document> theirs = loadDocument(path_);
    const bool hasOwnChanges = unsaved() || editor_.pending();
    // Even a window with no edits of its own now shows something that the file does not hold.
    saved_ = theirs ? std::optional(*theirs) : std::nullopt;
    if (hasOwnChanges || !theirs) {
        return editor_.messages.say(
            fmt::format("{} has changed on disk. Saving will ask before replacing it.", name()));
    }
    fileDigest_ = digest;
    editor_.edit("Reload", [&](Document& document) { document = *theirs; });
    editor_.endGesture();
    editor_.messages.say("Reloaded " + name());
}

void Session::noteEditedTemplates() {
    const auto& edited = editor_.document().templates;
    std::erase_if(templateDigests_, [&](const auto& it) { return !edited.contains(it.first); });
    for (const auto& [name, own] : edited) {
        if (Path(name).is_absolute() && !templateDigests_.contains(name))
            templateDigests_[name] = digestOfFile(name);
    }
}

bool Session::checkTemplateFile(const Path& file) {
    const auto known = templateDigests_.find(file.string());
    if (known == templateDigests_.end() || known->second == digestOfFile(file)) return true;
    editor_.messages.say(fmt::format("{} has changed on disk since you began to edit it.",
                                     file.filename().string()));
    return false;
}

std::string Session::name() const {
    if (files_.empty()) return "Untitled";
    const std::string first = files_[0].filename().string();
    return files_.size() == 1 ? first : fmt::format("{} and {} more", first, files_.size() - 1);
}

Path Session::suggestedPath(std::string_view extension) const {
    Path first = files_.empty() ? "untitled" : files_[0];
    return (isBuiltin(first) ? first.filename() : first).replace_extension(extension);
}

bool Session::unsaved() const {
    if (!saved_) return editor_.documentsOpened() > 0;
    return path_.empty() ? !sameContents(*saved_, editor_.document())
                         : *saved_ != editor_.document();
}

void Session::forgetRecent() {
    recent_.clear();
    clearRecent(stateFolder_);
}

std::optional<RecoveryCopy> Session::findAbandoned() const {
    return stateFolder_.empty() ? std::nullopt
                                : RecoveryCopy::findAbandoned(stateFolder_ / "recovery");
}

}  // namespace zoetrope
