// The document that is open, its history and the scene that it gives. It needs no window.
#pragma once

#include "editor/jobs.h"
#include "editor/messages.h"
#include "model/history.h"
#include "scene/clocks.h"

namespace zoetrope {

// Changes take effect in update(), between frames, so what document(), scene() and layer() give
// stays valid while panels draw and edit.
class Editor {
public:
    explicit Editor(std::function<void()> wake = {}) : jobs(std::move(wake)) {}

    [[nodiscard]] const Document& document() const { return history_.current(); }
    // It lags behind the document while a file that an edit named is being read.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] bool sceneLags() const { return waitsForFiles_; }
    // Counts the scenes so far, and the documents opened so far: for caches.
    [[nodiscard]] int sceneVersion() const { return sceneVersion_; }
    [[nodiscard]] int documentsOpened() const { return documentsOpened_; }
    [[nodiscard]] Assets& assets() { return assets_; }

    // The selected layer; null only in a document without any. Its sheet may be null.
    [[nodiscard]] const SceneLayer* layer() const { return scene_.findLayer(selectedId_); }
    // It may be one that an edit has just added.
    void select(int layerId);

    // `change` runs at once, on the document with this frame's earlier edits. `label` follows
    // "Undo ". Edits up to endGesture() are one step; the window calls that whenever no button is
    // held and no field is being typed in.
    void edit(std::string label, const std::function<void(Document&)>& change);
    // The same for the selected layer, and for its instance.
    void editLayer(std::string label, const std::function<void(Layer&)>& change);
    void editInstance(std::string label, const std::function<void(Instance&)>& change);
    void endGesture() { gestureEnded_ = true; }
    [[nodiscard]] const History& history() const { return history_; }
    // Not while panels draw; an Action's `run` is fine.
    void undo();
    void redo();
    // Starts afresh with another document, whose files `assets` holds. Likewise.
    void replace(Document document, Assets assets);
    // Reads these files again. An image that no longer reads keeps its last good contents.
    void reload(const std::vector<Path>& files);
    [[nodiscard]] std::vector<Path> filesToWatch() const;

    // A job whose result is dropped if another document has been opened by the time that it ends.
    void startJob(std::string label, Jobs::Work work);

    // Finishes jobs, applies edits and resolves the scene. Says whether any of that happened.
    bool update();
    // Whether update() has something to do at once.
    [[nodiscard]] bool pending() const {
        return edited_ || nextSelectedId_ || (stale_ && !loading_);
    }

    // These act on the selected layer's clip. Stepping pauses; a clip that has played once
    // starts again.
    void togglePlaying();
    void showStep(int step);

    Moment moment;
    bool playing = true;
    Messages messages;
    Jobs jobs;

private:
    void markStale();
    void commit();
    void resolve(Loader::Pace pace = Loader::Pace::Any);
    void load();

    History history_;
    std::optional<std::pair<Document, std::string>> edited_;  // With its label.
    Assets assets_;
    std::vector<Path> changedFiles_;
    std::vector<Path> awaitedFiles_;  // Those that kept the last reload from being taken.
    Scene scene_;
    int selectedId_ = 0;
    std::optional<int> nextSelectedId_;
    int sceneVersion_ = 0;
    int documentsOpened_ = 0;
    bool stale_ = false;
    bool waitsForFiles_ = false;
    bool loading_ = false;
    bool gestureEnded_ = false;
};

}  // namespace zoetrope
