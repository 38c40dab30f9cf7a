// The Help menu's pages: the keys, and what Zoetrope is made with.
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/shell/menus.h"

namespace zoetrope {
namespace {

using Line = std::pair<const char*, const char*>;

constexpr Line kGestures[] = {{"Open files", "Drop them in"},
                              {"Zoom at the pointer", "Wheel"},
                              {"Pan", "Right or middle drag"},
                              {"Type a value", "Click its number"},
                              {"Nudge a value", "Drag its number"}};

constexpr Line kLicences[] = {{"Dear ImGui", "MIT"},
                              {"GLFW", "Zlib"},
                              {"glad", "CC0 and Apache-2.0"},
                              {"GLM", "MIT"},
                              {"stb", "MIT or public domain"},
                              {"giflib", "MIT"},
                              {"libjpeg-turbo", "IJG and BSD-3-Clause"},
                              {"libwebp", "BSD-3-Clause"},
                              {"libdeflate", "MIT"},
                              {"pugixml", "MIT"},
                              {"JSON for Modern C++", "MIT"},
                              {"CLI11", "BSD-3-Clause"},
                              {"{fmt}", "MIT"},
                              {"tl::expected", "CC0"},
                              {"Inter and JetBrains Mono", "SIL Open Font License 1.1"},
                              {"Material Icons", "Apache-2.0"},
                              {"WenQuanYi Micro Hei", "Apache-2.0"}};

void drawLine(std::string_view left, std::string_view right) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(16)});
    const glm::vec2 at = itemMin();
    drawText(at, theme::kLabel, left);
    drawText({itemMax().x - textSize(right).x, at.y}, theme::kText, right);
    noteControl(right, left);
}

void drawKeysOf(const App& app, Menu menu, const char* title) {
    subheading(title);
    for (const Action* entry : entriesOf(app, menu)) {
        const Action& action = *entry;
        if (action.key.empty()) continue;
        // Undo and Redo go on to say what they would do.
        const bool isHistory = action.key.ends_with("+Z");
        drawLine(isHistory                 ? action.label.substr(0, action.label.find(' '))
                 : action.submenu == "Tab" ? action.label + " tab"
                                           : action.label,
                 action.key);
    }
}

class HelpPanel : public Panel {
public:
    void addActions(App& app) override {
        app.menu(Menu::Help, 0).add("Keys and gestures", "F1", [this] { keys_ = true; });
        app.menu(Menu::Help, 0).add("About Zoetrope", "", [this] { about_ = true; });
    }

    void drawDialogs(App& app) override {
        if (beginDialog("Keys and gestures", keys_, 900)) {
            ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(14), 0});
            if (ImGui::BeginTable("keys", 3)) {
                ImGui::TableNextColumn();
                drawKeysOf(app, Menu::File, "File");
                drawKeysOf(app, Menu::Edit, "Edit");
                ImGui::TableNextColumn();
                drawKeysOf(app, Menu::View, "View");
                ImGui::TableNextColumn();
                drawKeysOf(app, Menu::Play, "Play");
                subheading("Pointer");
                for (const auto& [what, how] : kGestures) drawLine(what, how);
                ImGui::EndTable();
            }
            ImGui::PopStyleVar();
            endDialog();
        }
        if (beginDialog("Zoetrope " ZOETROPE_VERSION, about_, 440)) {
            paragraph("Plays sprite sheets, and lets you light them, shade them and export them.",
                      theme::kLabel);
            subheading("Made with");
            for (const auto& [name, licence] : kLicences) drawLine(name, licence);
            endDialog();
        }
    }

private:
    bool keys_ = false;
    bool about_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeHelpPanel() {
    return std::make_unique<HelpPanel>();
}

}  // namespace zoetrope
