// How a feature joins the window: it derives from Panel, fills in the places where it shows, and
// takes a line in panel_list.cpp. One that is only a drawInspector() is a plain function there.
#pragma once

#include <glm/vec2.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace zoetrope {

struct App;
struct Page;

enum class Menu { File, Edit, View, Play, Help };

// An entry in a menu, with its key. The Help page lists those that have one.
struct Action {
    Menu menu = Menu::File;
    // Lower groups come first, with a line between. File has 0 for opening, 1 for saving, 2 for
    // exporting and 9 for Quit; View has 0 for zoom, 1 for overlays and 9 for the interface.
    int group = 0;
    std::string submenu;
    std::string label;
    std::string key;            // As pressed() takes it.
    std::function<void()> run;  // Called between frames.
    bool enabled = true;
    bool checked = false;
};

// Adds entries to one group of a menu. What add() gives lasts until the next one is added.
struct MenuGroup {
    std::vector<Action>& actions;
    Menu menu;
    int group;
    std::string submenu;

    Action& add(std::string label, std::string key, std::function<void()> run) const {
        return actions.emplace_back(
            Action{menu, group, submenu, std::move(label), std::move(key), std::move(run)});
    }
    void addSwitch(std::string label, std::string key, bool& on) const {
        add(std::move(label), std::move(key), [&on] { on = !on; }).checked = on;
    }
};

// The preview, as a tool that draws over it sees it. Draw into ImGui::GetWindowDrawList().
struct PreviewSurface {
    glm::vec2 min{0};  // The view's corners on the screen.
    glm::vec2 max{0};
    glm::vec2 origin{0};  // The canvas's top-left corner on the screen.
    float zoom = 1;
    bool hovered = false;    // The pointer is in the view, and nothing is being dragged.
    glm::vec2 pointerPx{0};  // On the canvas.

    [[nodiscard]] glm::vec2 toScreen(glm::vec2 canvasPx) const { return origin + canvasPx * zoom; }
    [[nodiscard]] glm::vec2 toCanvas(glm::vec2 screen) const { return (screen - origin) / zoom; }
    // True from a press of the left button while `pointerIsOnIt` until its release, for the first
    // `tool` that asks. ImGui::IsMouseClicked(0) tells the first frame. Other drags pan.
    bool grab(const std::string& tool, bool pointerIsOnIt) {
        if (justPressed && pointerIsOnIt && holder.empty()) holder = tool;
        return holder == tool;
    }

    bool justPressed = false;
    std::string holder;
};

// Panels are made after the OpenGL context and destroyed before it.
class Panel {
public:
    virtual ~Panel() = default;

    // Before the first update() for each document.
    virtual void documentOpened() {}
    // In every frame, before anything is laid out.
    virtual void update(App&) {}
    virtual void addActions(App&) {}
    // Starts with section(). Called only while a layer is selected and the panel's page shows, and
    // its tab too if it has one; so what must go on at other times belongs in update().
    virtual void drawInspector(App&) {}
    virtual void drawLeftColumn(App&) {}
    // A panel with a name here has a tab in the centre, and drawTab() fills the current window.
    [[nodiscard]] virtual std::string tabName() const { return {}; }
    virtual void drawTab(App&) {}
    // Whether the tab takes the place of the left column, with the preview above the inspector.
    [[nodiscard]] virtual bool needsRoom() const { return false; }
    // Icon buttons in the preview's corner. They fall in a row without SameLine().
    virtual void drawToolbar(App&) {}
    // Called from the last panel to the first, so later panels get the pointer first.
    virtual void drawOverlay(App&, PreviewSurface&) {}
    // Below the centre, in a strip that only the timeline fills; and at the status bar's right.
    virtual void drawTimeline(App&) {}
    virtual void drawStatus(App&) {}
    virtual void drawDialogs(App&) {}

    const Page* page = nullptr;  // From its row in panel_list.cpp.
};

// In the order in which they show.
[[nodiscard]] std::vector<std::unique_ptr<Panel>> makePanels();

}  // namespace zoetrope
