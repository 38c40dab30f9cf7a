// Play > Go to time: any moment, to compare with a render or to see an effect after hours of play.
#include "ui/app.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

class TimeDialog : public Panel {
public:
    void addActions(App& app) override {
        app.menu(Menu::Play, 1).add("Go to time…", "Ctrl+T", [this, &app] {
            seconds_ = toSeconds(app.editor.moment.time);
            open_ = true;
        });
    }

    void drawDialogs(App& app) override {
        if (!beginDialog("Go to time", open_, 420)) return;
        if (ImGui::IsWindowAppearing()) focusNextField();
        slider("Time", seconds_,
               {.max = 36'000, .unit = "s", .decimals = 1, .curve = 4, .most = kMaxSeconds});
        paragraph("Seconds from the start. An hour is 3600 s.");
        int choice = dialogButtons({"Cancel", "Go"});
        // There is one field, so leaving it answers the dialog.
        if (pressedAnywhere("Escape")) choice = 0;
        if (pressedAnywhere("Enter")) choice = 1;
        if (choice == 1) app.editor.moment = {fromSeconds(seconds_)};
        if (choice >= 0) open_ = false;
        endDialog();
    }

private:
    bool open_ = false;
    double seconds_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeTimeDialog() {
    return std::make_unique<TimeDialog>();
}

}  // namespace zoetrope
