// Lays out the window, and lets each panel fill its places.
#pragma once

#include "ui/app.h"
#include "ui/gui/box.h"
#include "ui/shell/preview.h"

namespace zoetrope {

class Shell {
public:
    explicit Shell(App& app);
    void draw();

private:
    void drawMenuBar();
    void drawColumns(const Box& box);
    void drawCentre(Box box);
    // With the toolbar, which goes under them where it has no room beside them. Gives their bottom.
    float drawTabs(const Box& box, const Panel* shown);
    void addActions();
    [[nodiscard]] Panel* shownTab() const;  // Null for the preview.
    [[nodiscard]] bool& besidePreview() const;

    App& app_;
    std::vector<std::unique_ptr<Panel>> panels_ = makePanels();
    std::vector<std::string> tabNames_{"Preview"};
    Preview preview_;
    int documentsOpened_ = 0;
    float toolbarPx_ = 0;
    float statusPx_ = 0;
};

}  // namespace zoetrope
