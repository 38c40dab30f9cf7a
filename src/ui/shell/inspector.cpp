#include "ui/shell/inspector.h"

#include <algorithm>

#include "ui/gui/widgets.h"
#include "ui/pages.h"
#include "ui/shell/boxes.h"

namespace zoetrope {
namespace {

// Where the names do not all fit, only the current page keeps its name, and icons do for the rest.
void drawPageTabs(App& app, const std::vector<const Page*>& pages, const Page* current) {
    const auto spareEachPx = [&](const auto& captionOf) {
        float sparePx = ImGui::GetWindowWidth();
        for (const Page* page : pages) sparePx -= textSize(captionOf(page)).x;
        return std::floor(sparePx / float(pages.size()));
    };
    const bool namesFit = spareEachPx([](const Page* page) { return page->name; }) >= px(14);
    const auto captionOf = [&](const Page* page) -> std::string {
        if (namesFit) return page->name;
        return page == current ? fmt::format("{} {}", page->icon, page->name) : page->icon;
    };
    const float paddingPx = std::clamp(spareEachPx(captionOf), 0.0f, px(24));

    setControlScope("Inspector");
    for (const Page* page : pages) {
        if (tabButton(page->name, page == current, captionOf(page), paddingPx)) app.showPage(*page);
        if (!namesFit && page != current) tooltip(page->name);
        ImGui::SameLine(0, 0);
    }
}

}  // namespace

void drawInspector(App& app, const Box& box, const Panel* tab,
                   const std::vector<std::unique_ptr<Panel>>& panels) {
    std::vector<Panel*> shown;
    std::vector<const Page*> pages;
    for (const auto& panel : panels) {
        const bool tabIsHidden = !panel->tabName().empty() && panel.get() != tab;
        if (!panel->page || tabIsHidden) continue;
        shown.push_back(panel.get());
        if (std::ranges::count(pages, panel->page) == 0) pages.push_back(panel->page);
    }
    const Page*& current = app.pageByTab[app.tab];
    if (std::ranges::count(pages, current) == 0) current = tab && tab->page ? tab->page : pages[0];

    const Box body{box.min + glm::vec2(0, px(kTabsPoints + 1)), box.max};
    inBox("pages", box.min, {box.max.x, body.min.y - px(1)}, {0, 0}, kFixed,
          [&] { drawPageTabs(app, pages, current); });
    fillRect(body.min - glm::vec2(px(5), px(1)), {body.max.x, body.min.y}, theme::kLine);
    // ImGui keeps a scroll position for each window, so each page has a window of its own.
    const std::string window = fmt::format("{} page", current->name);
    inBox(window.c_str(), body.min, body.max, {px(8), px(6)}, 0, [&] {
        noteControl("Inspector", body.min, body.max);
        if (!app.editor.layer()) return paragraph("Drop a sprite sheet here to start.");
        for (Panel* panel : shown) {
            if (panel->page == current) panel->drawInspector(app);
        }
        endSection();
    });
}

}  // namespace zoetrope
