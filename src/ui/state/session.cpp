#include "ui/state/session.h"

#include <algorithm>

#include "document/document_file.h"
#include "ui/state/kept_json.h"
#include "ui/state/preferences.h"

namespace zoetrope {
namespace {

bool isDocument(const std::vector<Path>& files) {
    return files.size() == 1 && extensionOf(files[0]) == kDocumentExtension;
}

// One file for each sheet, so that two windows never write over each other's.
Path settingsFileOf(const Layer& layer) {
    return fmt::format("sheets/{:016x}.json", hash_value(layer.sheet.files.front()));
}

// Whether they differ at most in what sliders and switches set.
bool sameContents(const Document& a, const Document& b) {
    return a.templates == b.templates &&
           std::ranges::equal(a.layers, b.layers, [](const Layer& one, const Layer& other) {
               return one.sheet.files == other.sheet.files && one.shape.path == other.shape.path;
           });
}

}  // namespace

Result<Opened> readFiles(Opened opened) {
    if (!isDocument(opened.files)) TRY(opened.assets.file(opened.document.layers[0].sheet.files));
    (void)resolveScene(opened.document, opened.assets);
    return opened;
}

Result<Opened> readForOpening(const std::vector<Path>& files, const Path& stateFolder) {
    Opened opened{.files = files};
    TRY_ASSIGN(opened.document, openDocument(files));
    if (files.size() > 1) opened.files = opened.document.layers.front().sheet.files;
    if (!isDocument(files)) {
        const Layer& layer = opened.document.layers.front();
        auto earlier = documentFromJson(readKept(stateFolder, settingsFileOf(layer)), {});
        opened.remembered =
            earlier && sameContents(*earlier, opened.document) && *earlier != opened.document;
        if (opened.remembered) {
            // The grids that detection finds are offered beside the remembered one.
            (void)opened.assets.cut(layer.sheet);
            opened.document = std::move(*earlier);
        }
    }
    return readFiles(std::move(opened));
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
                        asked = ++opensAsked_](Progress&) -> Jobs::Finish {
                           return [this, asked, opened = readForOpening(files, folder)] {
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
    saved_ = kept_ = opened.document;
    readAt_ = opened.readAt;
    watched_.clear();
    editor_.replace(std::move(opened.document), std::move(opened.assets));
    editor_.messages.list.clear();
    if (opened.remembered) editor_.messages.say("Opened with the settings that it had last time.");
}

void Session::recover(RecoveryCopy copy) {
    const auto work = copy.read();
    if (!editor_.messages.check(work)) return;
    editor_.jobs.start("Recovering", [this, work = *work, copy = std::move(copy)](Progress&) {
        Opened opened{work.document};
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
    editor_.reload(watcher_.takeChanged());
    if (std::exchange(seenVersion_, editor_.sceneVersion()) != editor_.sceneVersion()) {
        if (!keepAt_ && editor_.document() != kept_) keepAt_ = time + kSecond;
        if (std::vector<Path> files = editor_.assets().files(); files != watched_) {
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
    if (const auto written = recovery_.write({kept_, path_}); !written)
        editor_.messages.say("No copy is kept for after a crash: " + written.error().message);
}

void Session::rememberSettings() {
    if (files_.empty() || isDocument(files_) || isBuiltin(files_[0]) || unsaved() ||
        editor_.document() == kept_)
        return;
    kept_ = editor_.document();
    // A sheet opens playing.
    Document settings = kept_;
    settings.layers.front().playback.heldFrame.reset();
    settings.layers.front().visible = true;
    keep(stateFolder_, settingsFileOf(settings.layers.front()), documentToJson(settings, {}));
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
