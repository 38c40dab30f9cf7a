// An export that draws: at a scale and over a background of its own, in a context of its own.
#pragma once

#include "ui/export/export_dialog.h"

namespace zoetrope {

class PictureDialog : public ExportDialog {
protected:
    using ExportDialog::ExportDialog;

    // They start as the document's, and again whenever that changes.
    void followCanvas(const Document& document) {
        if (std::exchange(documents_, document.canvas) != document.canvas)
            canvas_ = document.canvas;
    }
    bool canvasRows();
    [[nodiscard]] Scene exportedScene(const App& app) const;
    [[nodiscard]] static Result<Write> withContext(Write draw);

private:
    Canvas documents_;
    Canvas canvas_;
};

}  // namespace zoetrope
