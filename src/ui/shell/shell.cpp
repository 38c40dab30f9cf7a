#include "ui/shell/shell.h"

#include <glm/common.hpp>

#include <algorithm>

#include "editor/preferences.h"
#include "editor/session.h"
#include "ui/gui/widgets.h"
#include "ui/shell/boxes.h"
#include "ui/shell/inspector.h"
#include "ui/shell/menus.h"
#include "ui/shell/notices.h"
#include "ui/shell/status.h"

namespace zoetrope {
namespace {

// Fills the gap from `min` to `max`, with its line at `lineX`. Gives the pointer's place while
// it is dragged.
std::optional<float> splitter(const char* name, glm::vec2 min, glm::vec2 max, float lineX) {
    ImGui::SetCursorScreenPos(im(min));
    ImGui::InvisibleButton(name, im(glm::max(max - min, 1.0f)));
    noteControl(name);
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    fillRect({lineX, min.y}, {lineX + px(1), max.y}, hot ? theme::kAccent : theme::kLine);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, 1)) return {};
    return ImGui::GetMousePos().x;
}

// Draws a row of items that ends at `right`, going by how wide it was in the last frame.
void alignedRight(const char* name, glm::vec2 min, glm::vec2 max, float& widthPx,
                  const auto& draw) {
    min.x = std::max(min.x, max.x - widthPx - px(8));
    const float aroundPx = std::floor((max.y - min.y - ImGui::GetFrameHeight()) / 2);
    inBox(name, min, max, {0, aroundPx}, kFixed, [&] {
        layOutInRow();
        draw();
        const float usedPx = ImGui::GetCursorPosX() - ImGui::GetStyle().ItemSpacing.x;
        if (std::exchange(widthPx, usedPx) != usedPx) wakeAfter();
    });
}

}  // namespace

Shell::Shell(App& app) : app_(app) {
    for (const auto& panel : panels_) {
        if (!panel->tabName().empty()) tabNames_.push_back(panel->tabName());
    }
}

void Shell::draw() {
    const int opened = app_.editor.documentsOpened();
    if (std::exchange(documentsOpened_, opened) != opened) {
        preview_.fit();
        for (const auto& panel : panels_) panel->documentOpened();
    }
    for (const auto& panel : panels_) panel->update(app_);
    addActions();

    const glm::vec2 size = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(7)});
    ImGui::Begin("Zoetrope", nullptr,
                 kFixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
    drawMenuBar();
    const float top = ImGui::GetCursorScreenPos().y;
    const float bottom = size.y - px(27);
    fillRect({0, top}, {size.x, top + px(1)}, theme::kLine);
    fillRect({0, bottom}, {size.x, bottom + px(1)}, theme::kLine);
    drawColumns({{0, top + px(1)}, {size.x, bottom}});

    const float statusEnd = size.x - statusPx_ - px(8);
    inBox("status", {0, bottom + px(1)}, {statusEnd, size.y}, {px(12), px(1)}, kFixed,
          [&] { drawStatus(app_, preview_.zoom()); });
    alignedRight("panels' status", {0, bottom + px(1)}, size, statusPx_, [&] {
        for (const auto& panel : panels_) panel->drawStatus(app_);
    });

    for (const auto& panel : panels_) panel->drawDialogs(app_);
    if (auto chosen = app_.browser.draw()) app_.afterFrame.push_back(std::move(chosen));
    ImGui::End();
    takeKeys(app_);
}

void Shell::addActions() {
    app_.actions.clear();
    preview_.addActions(app_);
    for (const auto& panel : panels_) panel->addActions(app_);
    const MenuGroup tabs = app_.menu(Menu::View, 9, "Tab");
    for (int number = 1; const std::string& name : tabNames_) {
        const auto show = [this, name] { app_.tab = name; };
        tabs.add(name, fmt::format("Ctrl+{}", number++), show).checked = app_.tab == name;
    }
    const MenuGroup layout = app_.menu(Menu::View, 9);
    Preferences& preferences = app_.preferences;
    const auto scaleBy = [&](float step) {
        return [&scale = preferences.interfaceScale, step] {
            scale = std::clamp(scale + step, kLeastInterfaceScale, kMostInterfaceScale);
        };
    };
    layout.add("Larger interface", "Ctrl+=", scaleBy(0.25f));
    layout.add("Smaller interface", "Ctrl+-", scaleBy(-0.25f));
    layout.add("Reset layout", "Ctrl+0", [&preferences] {
        const Preferences usual;
        preferences.interfaceScale = usual.interfaceScale;
        preferences.leftPoints = usual.leftPoints;
        preferences.rightPoints = usual.rightPoints;
        preferences.previewShare = usual.previewShare;
    });
}

void Shell::drawMenuBar() {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::SetCursorPos({px(7), px(3)});
    drawMenus(app_);
    const float widthPx = ImGui::GetWindowWidth();
    const float menusPx = ImGui::GetCursorPosX();
    const std::string name = ellipsized(app_.session.name(), widthPx - 2 * menusPx) +
                             (app_.session.unsaved() ? "  •" : "");
    const float left = std::max((widthPx - textSize(name).x) / 2, menusPx);
    drawText({left, px(7)}, theme::kLabel, name);
    const std::string_view hint = "Drop a sprite sheet anywhere, or press Ctrl+O";
    const float hintLeft = widthPx - textSize(hint).x - px(12);
    if (hintLeft > left + textSize(name).x + px(24))
        drawText({hintLeft, px(7)}, theme::kFaint, hint);
    ImGui::EndMenuBar();
}

void Shell::drawColumns(const Box& box) {
    Preferences& preferences = app_.preferences;
    const float widthPx = box.max.x;
    const float gapPx = px(5);
    Panel* tab = shownTab();
    const bool hasLeft = !tab || !tab->needsRoom();
    const float left = std::min(px(preferences.leftPoints), std::floor(widthPx * 0.25f));
    const float right =
        widthPx - std::min(px(preferences.rightPoints), std::floor(widthPx * 0.42f));
    if (const auto x =
            splitter("Right splitter", {right, box.min.y}, {right + gapPx, box.max.y}, right))
        preferences.rightPoints = std::max((widthPx - *x) / uiScale(), 270.0f);

    if (hasLeft) {
        if (const auto x = splitter("Left splitter", {left - gapPx, box.min.y}, {left, box.max.y},
                                    left - px(1)))
            preferences.leftPoints = std::max(*x / uiScale(), 150.0f);
        inBox("left", box.min, {left - gapPx, box.max.y}, {px(9), px(6)}, 0, [&] {
            for (const auto& panel : panels_) panel->drawLeftColumn(app_);
        });
    }
    glm::vec2 inspector(right + gapPx, box.min.y);
    if (!hasLeft && besidePreview()) {
        inspector.y += std::floor(std::min(widthPx - right, 0.34f * (box.max.y - box.min.y)));
        inBox("preview", {right + px(1), box.min.y}, {widthPx, inspector.y}, {0, 0}, kFixed,
              [&] { preview_.draw(app_, panels_); });
    }
    drawInspector(app_, {inspector, box.max}, tab, panels_);
    drawCentre({{left, box.min.y}, {right, box.max.y}});
}

Panel* Shell::shownTab() const {
    const auto found = std::ranges::find(panels_, app_.tab, &Panel::tabName);
    return found == panels_.end() ? nullptr : found->get();
}

bool& Shell::besidePreview() const {
    return app_.preferences.besidePreview.try_emplace(app_.tab, true).first->second;
}

void Shell::drawCentre(Box box) {
    Panel* tab = shownTab();
    const bool beside = tab && !tab->needsRoom() && besidePreview();
    const float tabsBottom = drawTabs({box.min, {box.max.x, box.min.y + px(kTabsPoints)}}, tab);
    if (tab && tab->needsRoom()) {
        // The tabs stay where they were, and the hidden list of layers leaves its choice behind.
        const std::string layer = app_.editor.layer() ? app_.editor.layer()->settings.name : "";
        drawText({px(12), box.min.y + px(9)}, theme::kFaint,
                 ellipsized(fmt::format("{}  {}", icon::kLayers, layer), box.min.x - px(20)));
        box.min.x = 0;
    }
    const Box view{{box.min.x, tabsBottom + px(1)}, box.max - glm::vec2(0, px(97))};
    fillRect(view.min - glm::vec2(0, px(1)), {view.max.x, view.min.y}, theme::kLine);
    fillRect({view.min.x, view.max.y}, view.max + glm::vec2(0, px(1)), theme::kLine);
    inBox("timeline", {box.min.x, view.max.y + px(1)}, box.max, {px(8), px(5)}, kFixed, [&] {
        for (const auto& panel : panels_) panel->drawTimeline(app_);
    });

    float& share = app_.preferences.previewShare;
    const float widthPx = view.max.x - view.min.x;
    const float tabEnd =
        !tab ? view.min.x : view.max.x - (beside ? std::round(share * widthPx) : 0);
    if (tab) {
        inBox(app_.tab.c_str(), view.min, {tabEnd, view.max.y}, {0, 0}, kFixed,
              [&] { tab->drawTab(app_); });
    }
    const float previewStart = tabEnd + (beside ? px(5) : 0);
    if (beside) {
        if (const auto x = splitter("Centre splitter", {tabEnd, view.min.y},
                                    {previewStart, view.max.y}, tabEnd))
            share = std::clamp((view.max.x - *x) / widthPx, 0.15f, 0.85f);
    }
    if (!tab || beside) {
        inBox("preview", {previewStart, view.min.y}, view.max, {0, 0}, kFixed,
              [&] { preview_.draw(app_, panels_); });
    }
    // Clear of a tab's caption.
    drawNotices(app_, view.min, view.max - glm::vec2(0, tab ? px(20) : 0));
}

float Shell::drawTabs(const Box& box, const Panel* shown) {
    float tabsEnd = box.min.x;
    inBox("tabs", box.min, box.max, {px(4), 0}, kFixed, [&] {
        // In a narrow centre the tabs move closer, so that the last is not cut off.
        float sparePx = box.size().x;
        for (const std::string& name : tabNames_) sparePx -= textSize(name).x;
        const float paddingPx =
            std::clamp(std::floor(sparePx / float(tabNames_.size())), 0.0f, px(24));
        for (const std::string& name : tabNames_) {
            if (tabButton(name, name == app_.tab, name, paddingPx))
                app_.afterFrame.emplace_back([this, name] { app_.tab = name; });
            ImGui::SameLine(0, 0);
        }
        tabsEnd = itemMax().x;
    });
    Box toolbar{{tabsEnd, box.min.y}, box.max};
    if (toolbarPx_ > toolbar.size().x) {
        toolbar = {{box.min.x, box.max.y}, box.max + glm::vec2(0, ImGui::GetFrameHeight() + px(4))};
    }
    alignedRight("toolbar", toolbar.min, toolbar.max, toolbarPx_, [&] {
        if (!shown || besidePreview()) {
            preview_.drawToolbar(app_);
            for (const auto& panel : panels_) panel->drawToolbar(app_);
        }
        if (shown && iconButton(icon::kSplit, "Preview beside this tab", besidePreview()))
            besidePreview() = !besidePreview();
    });
    return toolbar.max.y;
}

}  // namespace zoetrope
