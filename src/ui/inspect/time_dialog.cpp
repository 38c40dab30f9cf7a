// Play > Go to time: any moment, to compare with a render or to see an effect after hours of play.
#include "ui/app.h"
#include "ui/gui/widgets.h"
#include "ui/panel.h"

namespace zoetrope {
namespace {

class TimeDialog : public Panel {
public:
    void addActions(App& app, std::vector<Action>& actions) override {
        actions.push_back({.menu = Menu::Play,
                           .group = 1,
                           .label = "Go to time…",
                           .key = "Ctrl+T",
                           .run = [this, &app] {
                               seconds_ = toSeconds(app.editor.moment.time);
                               open_ = true;
                           }});
    }

    void drawDialogs(App& app) override {
        if (!beginDialog("Go to time", open_, 420)) return;
        slider("Time", seconds_,
               {.max = 36'000, .unit = "s", .decimals = 1, .curve = 4, .most = kMaxSeconds});
        paragraph("Ten hours are 36000 s. Paused, it shows what zoetrope render --time does.");
        const int choice = dialogButtons({"Cancel", "Go"});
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
