// An export that draws: at a scale and over a background of its own, in a context of its own.
#pragma once

#include "ui/export/export_dialog.h"

namespace zoetrope {

class PictureDialog : public ExportDialog {
protected:
    using ExportDialog::ExportDialog;

    // They start as each document's, and again whenever its canvas changes.
    void followCanvas(const Document& document, bool fresh);
    bool canvasRows();
    [[nodiscard]] Scene exportedScene(const App& app) const;
    [[nodiscard]] static Result<Write> withContext(Write draw);

private:
    Canvas documents_;
    Canvas canvas_;
    bool hasColor_ = false;  // Not the same as its alpha, which a half-typed colour can clear.
};

}  // namespace zoetrope
