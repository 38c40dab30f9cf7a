// All that the window's panels share.
#pragma once

#include <map>

#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/panel.h"
#include "ui/shell/file_browser.h"

namespace zoetrope {

class Session;
struct Preferences;

struct App {
    Editor& editor;
    Session& session;  // The document's file: opening, saving and recovery.
    Preferences& preferences;
    FileBrowser browser;

    Renderer renderer;
    // The editor's scene as `inspection` shows it, prepared again when either changes. Its scene()
    // has every problem, those of compiling included.
    PreparedScene prepared;
    int preparedVersion = 0;
    Inspection inspection;
    glm::vec2 meshTurn{0};
    bool urgent = false;  // As in View; cleared when the gesture ends.

    // The preview's last drawing. While `timeDraws` is set it waits for the GPU, to time it.
    DrawStats stats;
    bool timeDraws = false;
    double drawSeconds = 0;

    // A suggestion on a card over the picture, for this frame.
    struct Offer {
        std::string text;
        std::string answer;
        std::function<void()> accept;
        std::function<void()> decline;
    };
    std::optional<Offer> offer;

    std::vector<Action> actions;                    // Those of this frame.
    std::string tab = "Preview";                    // The centre tab that shows.
    std::vector<std::function<void()>> afterFrame;  // For what must not happen while panels draw.
    // What the user asks for. The File menu's panel asks about unsaved work first.
    std::vector<Path> filesToOpen;
    bool wantsToQuit = false;
    bool quit = false;

    [[nodiscard]] MenuGroup menu(Menu menu, int group, std::string submenu = {}) {
        return {actions, menu, group, std::move(submenu)};
    }

    // Each centre tab remembers its inspector page: the work in each needs different settings.
    std::map<std::string, const Page*> pageByTab;
    void showPage(const Page& page) {
        afterFrame.emplace_back([this, &page] { pageByTab[tab] = &page; });
    }
};

}  // namespace zoetrope
