#include "editor/editor.h"

#include <algorithm>

namespace zoetrope {
namespace {

// Reads `files` again, unless that would lose an image that could be read before.
Result<void> readAgain(const Document& document, const std::vector<Path>& files, Assets& assets) {
    const std::vector<Problem> before = resolveScene(document, assets).problems;
    Assets fresh = assets;
    for (const Path& file : files) fresh.forget(file);
    for (const Problem& problem : resolveScene(document, fresh).problems) {
        const bool losesImage =
            problem.kind == Problem::Kind::Sheet || problem.kind == Problem::Kind::Image;
        const auto isAlike = [&](const Problem& old) {
            return old.kind == problem.kind && old.layerId == problem.layerId;
        };
        if (losesImage && std::ranges::none_of(before, isAlike)) return fail(problem.error);
    }
    assets = std::move(fresh);
    return {};
}

Result<void> readChanged(const Document& document, const std::vector<Path>& files, Assets& assets) {
    constexpr size_t kMostTriedSingly = 16;
    const Result<void> together = readAgain(document, files, assets);
    // One half-written file should not hold back the others.
    if (!together && files.size() > 1 && files.size() <= kMostTriedSingly) {
        for (const Path& file : files) (void)readAgain(document, {file}, assets);
    }
    return together;
}

}  // namespace

void Editor::select(int layerId) {
    nextSelectedId_ = layerId;
}

void Editor::edit(std::string label, const std::function<void(Document&)>& change) {
    if (!edited_) edited_.emplace(document(), std::move(label));
    change(edited_->first);
    // A handle that is held still edits in every frame, and must not keep the window awake.
    if (edited_->first == document()) edited_.reset();
}

void Editor::editLayer(std::string label, const std::function<void(Layer&)>& change) {
    edit(std::move(label), [&](Document& document) {
        if (Layer* layer = document.findLayer(selectedId_)) change(*layer);
    });
}

void Editor::editInstance(std::string label, const std::function<void(Instance&)>& change) {
    edit(std::move(label), [&](Document& document) {
        if (const Layer* layer = document.findLayer(selectedId_))
            change(*document.findInstance(layer->instanceId));
    });
}

void Editor::undo() {
    commit();
    if (history_.undo()) markStale();
}

void Editor::redo() {
    commit();
    if (history_.redo()) markStale();
}

void Editor::replace(Document document, Assets assets) {
    history_ = History(std::move(document));
    assets_ = std::move(assets);
    edited_.reset();
    changedFiles_.clear();
    awaitedFiles_.clear();
    scene_ = {};
    moment = {};
    playing = true;
    selectedId_ = 0;
    loading_ = false;
    ++documentsOpened_;
    resolve();
}

void Editor::reload(const std::vector<Path>& files) {
    changedFiles_.insert(changedFiles_.end(), files.begin(), files.end());
    // A page that arrives after its descriptor has that read again too.
    if (!files.empty())
        changedFiles_.insert(changedFiles_.end(), awaitedFiles_.begin(), awaitedFiles_.end());
}

std::vector<Path> Editor::filesToWatch() const {
    std::vector<Path> files = assets_.files();
    files.insert(files.end(), awaitedFiles_.begin(), awaitedFiles_.end());
    return files;
}

void Editor::startJob(std::string label, Jobs::Work work) {
    auto guarded = [this, work = std::move(work), opened = documentsOpened_](Progress& progress) {
        return [this, opened, finish = work(progress)] {
            if (finish && opened == documentsOpened_) finish();
        };
    };
    jobs.start(std::move(label), std::move(guarded));
}

bool Editor::update() {
    const bool wasPending = pending();
    commit();
    const bool finished =
        jobs.finishEnded([this](const Error& error) { messages.complain(error); });
    if (stale_ && !waitsForFiles_) resolve(Loader::Pace::QuickOnly);
    if (!loading_ && (waitsForFiles_ || !changedFiles_.empty())) load();
    return wasPending || finished;
}

// Only a new document or new files are worth another try, so frames resolve nothing while it waits.
void Editor::markStale() {
    stale_ = true;
    waitsForFiles_ = false;
}

void Editor::commit() {
    if (edited_ && history_.edit(std::move(edited_->first), std::move(edited_->second)))
        markStale();
    edited_.reset();
    if (std::exchange(gestureEnded_, false)) history_.endGesture();
    if (nextSelectedId_ && document().findLayer(*nextSelectedId_)) selectedId_ = *nextSelectedId_;
    nextSelectedId_.reset();
}

void Editor::resolve(Loader::Pace pace) {
    Loader loader(assets_, nullptr, pace);
    Scene next = resolveScene(document(), loader);
    waitsForFiles_ = loader.interrupted();
    if (waitsForFiles_) return;
    assets_.prune();
    keepPhases(scene_, next, moment);
    scene_ = std::move(next);
    if (!layer() && !scene_.layers.empty()) selectedId_ = scene_.layers.back().settings.id;
    ++sceneVersion_;
    stale_ = false;
}

void Editor::load() {
    loading_ = true;
    auto work = [this, wanted = document(), assets = assets_,
                 changed = std::exchange(changedFiles_, {})](Progress&) mutable {
        const Result<void> read = readChanged(wanted, changed, assets);
        return [=, this] {
            loading_ = false;
            assets_ = assets;
            markStale();
            if (wanted == document()) resolve();
            if (!changed.empty()) awaitedFiles_.clear();
            if (!read) {
                awaitedFiles_ = filesBlamedBy(read.error());
                messages.say(read.error().message +
                             ". The last good image stays until it changes.");
            } else if (!changed.empty()) {
                messages.say("Reloaded " + changed.front().filename().string());
            }
        };
    };
    startJob("Reading files", std::move(work));
}

void Editor::togglePlaying() {
    playing = !playing;
    const SceneLayer* selected = layer();
    if (!selected || !selected->sheet) return;
    const Playlist& playlist = selected->playlists.front();
    const bool hasEnded = playlist.once && playlist.size() > 1 &&
                          positionOf(*selected, moment).step == playlist.size() - 1;
    if (!hasEnded) return;
    seekStep(*selected, moment, 0);
    playing = true;
}

void Editor::showStep(int step) {
    playing = false;
    if (layer() && layer()->sheet) seekStep(*layer(), moment, step);
}

}  // namespace zoetrope
