// What the Gui keeps beside ImGui's context, for the code in this folder.
#pragma once

#include <set>

#include "ui/gui/box.h"
#include "ui/gui/controls_file.h"
#include "ui/gui/fonts.h"
#include "ui/gui/imgui_compat.h"
#include "ui/gui/presenter.h"

namespace zoetrope {

struct Gui::State {
    PlatformWindow& window;
    std::unique_ptr<Fonts> fonts;
    compat::FontStack fontStack;
    Presenter presenter;
    float scale = 0;
    Nanos frameTime = 0;
    std::optional<Nanos> wakeTime;

    struct Chord {
        std::string name;
        bool repeat = false;
    };
    std::optional<Chord> chord;
    bool typing = false;
    int framesBeforeKeys = 0;

    // The fields whose text is not applied yet. There are two while Tab passes from one to the
    // next.
    struct Draft {
        std::string text;
        bool edited = false;
        Box box;
        int frame = 0;
    };
    std::map<ImGuiID, Draft> drafts;
    bool focusesNextField = false;
    // Of a control's list or colour picker.
    bool dropdownShows = false;
    bool closesDropdown = false;

    std::map<std::string, bool> folds;
    // The section or fold that was opened in this frame, until its end is known.
    struct Unfolded {
        const ImDrawList* window = nullptr;
        float top = 0;
    } unfolded;
    // Those that want to show, in the order in which they opened; only the last one does.
    std::vector<std::string> dialogs;
    std::set<std::string> dialogsAsked;
    std::string dialogShown;

    struct Row {
        std::string label;
        std::string help;
        bool differs = false;
        glm::vec2 controlMin{0};
        float controlWidthPx = 0;
    } row;
    float knobOffsetPx = 0;

    struct Hover {
        glm::vec2 itemMin{0};
        Nanos since = 0;
        int frame = -1;
        bool used = false;
    } hover;

    std::optional<ControlsFile> controlsFile;
    std::string controlScope;
};

[[nodiscard]] inline Gui::State& guiState() {
    return *static_cast<Gui::State*>(ImGui::GetIO().UserData);
}

// A label without the "##" and what follows.
[[nodiscard]] inline std::string_view shownPart(std::string_view label) {
    return label.substr(0, label.find("##"));
}

}  // namespace zoetrope
