// What the export dialogs share: the menu entry, where the result goes, and asking before anything
// is replaced.
#pragma once

#include "encoders/animation.h"
#include "platform/overwrites.h"
#include "ui/app.h"

namespace zoetrope {

class ExportDialog : public Panel {
public:
    void documentOpened() final { fresh_ = true; }
    void addActions(App& app) final;
    void drawDialogs(App& app) final;

protected:
    // What pressing Export would do.
    struct Outcome {
        std::string summary;
        Notices notices;
        Overwrites overwrites;
        Notices limits;  // Of the target: good to know, and nothing to put right.
    };
    using Write = std::function<Result<Notices>(Progress&)>;

    ExportDialog(std::string title, std::string key)
        : title_(std::move(title)), key_(std::move(key)) {}

    // When it opens; `fresh` the first time for each document. A layer is selected.
    virtual void prepare(App& app, bool fresh) = 0;
    // Says whether anything changed.
    virtual bool drawSettings(App& app) = 0;
    // Sets `outcome`, at once or from a job.
    virtual void plan(App& app) = 0;
    // Gives the work for a thread of its own. With `force`, the user has agreed to lose precious
    // files.
    virtual Result<Write> start(App& app, bool force) = 0;

    // The row for `output`: a file with this extension, or with none a folder.
    bool outputRow(App& app, const std::string& extension);
    // Beside the document or its sheet, and named after it.
    [[nodiscard]] static Path suggestOutput(const App& app, std::string_view ending);

    Path output;
    std::optional<Result<Outcome>> outcome;

private:
    void drawOutcome() const;
    void run(App& app);

    std::string title_;
    std::string key_;
    bool open_ = false;
    bool stale_ = false;
    bool asking_ = false;
    bool fresh_ = true;  // It has not been open for this document.
    int sceneVersion_ = -1;
};

}  // namespace zoetrope
