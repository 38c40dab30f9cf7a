#include "ui/run_window.h"

#include <glm/common.hpp>

#include <future>

#include "editor/preferences.h"
#include "platform/system.h"
#include "ui/gui/fonts.h"
#include "ui/gui/platform_window.h"
#include "ui/shell/shell.h"

namespace zoetrope {
namespace {

using Due = std::optional<Nanos>;

Due earliest(std::initializer_list<Due> times) {
    Due first;
    for (const Due& time : times) {
        if (time && (!first || *time < *first)) first = time;
    }
    return first;
}

class Loop {
public:
    Loop(PlatformWindow& window, std::unique_ptr<Fonts> fonts, Preferences preferences)
        : window_(window),
          preferences_(std::move(preferences)),
          keptPreferences_(preferences_),
          gui_(window, std::move(fonts)) {
        gui_.folds() = preferences_.folds;
        app_.browser.folder = preferences_.folder;
    }

    // A small sheet is there for the first frame; a large one does not keep the window blank.
    void start(const std::shared_future<Result<Opened>>& reading, Nanos time) {
        editor_.jobs.start("Opening", [=, this](Progress&) -> Jobs::Finish {
            return [=, this, opened = reading.get()] {
                if (editor_.documentsOpened() > 0) return;
                session_.adopt(opened ? *opened : readForOpening({firstSample()}, {}).value());
                editor_.messages.check(opened);
                editor_.moment.time = time;
            };
        });
        editor_.jobs.wait(0.25);
    }

    void run(Nanos frameInterval, Due quitAfter) {
        Due quitAt;
        bool hasShown = false;
        while (true) {
            const Nanos start = now();
            const Nanos elapsed = start - std::exchange(lastStart_, start);
            if (editor_.playing && hasShown) editor_.moment.time += elapsed;
            drawFrame();
            if (!hasShown && editor_.documentsOpened() > 0) {
                hasShown = true;
                if (quitAfter) quitAt = now() + *quitAfter;
                dressWindow();
            }
            const Due chores = earliest({session_.update(now()), keepPreferences(), quitAt});
            if (app_.quit || (quitAt && now() >= *quitAt)) break;
            const Due due = earliest({chores, nextFrame(start + frameInterval)});
            window_.waitForEvents(due ? Due(*due - now()) : Due());
        }
        // Only the user's own choice gives up unsaved work.
        if (app_.quit || !session_.unsaved()) session_.close();
        savePreferences(preferences_, configFolder());
    }

private:
    // Laying out is cheap and drawing is not, so it lays out until all has settled and draws once.
    void drawFrame() {
        constexpr int kMostPasses = 24;
        constexpr int kPassesToSettle = 2;
        session_.update(now());
        if (!window_.dropped.empty()) app_.filesToOpen = std::exchange(window_.dropped, {});
        app_.wantsToQuit |= std::exchange(window_.closeAsked, false);
        const float scale = window_.displayScale();
        for (int pass = 0, left = 1; left > 0 && pass < kMostPasses && !app_.quit; ++pass) {
            if (update() || !window_.events.empty()) left = kPassesToSettle;
            gui_.beginFrame(scale * preferences_.interfaceScale);
            shell_.draw();
            if (!ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemActive()) {
                editor_.endGesture();
                if (std::exchange(app_.urgent, false)) wakeAfter();
            }
            gui_.endFrame();
            left = hasWork() ? kPassesToSettle : left - 1;
        }
        if (app_.quit) return;
        if (!window_.minimized()) gui_.present();
        window_.setTitle(
            fmt::format("{}{} - zoetrope", session_.unsaved() ? "*" : "", session_.name()));
        gui_.publishControls(hasWork(), !editor_.jobs.running().empty());
    }

    bool update() {
        const auto calls = std::exchange(app_.afterFrame, {});
        for (const auto& call : calls) call();
        const bool changed = editor_.update() || !calls.empty();
        if (std::exchange(documentsOpened_, editor_.documentsOpened()) != editor_.documentsOpened())
            app_.inspection = {};
        if (preparedFrom_ == std::pair(editor_.sceneVersion(), app_.inspection)) return changed;
        preparedFrom_ = {editor_.sceneVersion(), app_.inspection};
        app_.prepared = app_.renderer.prepare(editor_.scene(), app_.inspection);
        ++app_.preparedVersion;
        return true;
    }

    [[nodiscard]] bool hasWork() const {
        return !window_.events.empty() || !app_.afterFrame.empty() || editor_.pending() ||
               preparedFrom_.second != app_.inspection;
    }

    // Where the display does not hold presenting back to its own rate, `soonest` does.
    [[nodiscard]] Due nextFrame(Nanos soonest) const {
        if (hasWork()) return 0;
        if (window_.minimized()) return {};
        Due change = editor_.playing ? nextChange(editor_.scene(), editor_.moment) : Due();
        if (change) *change += lastStart_ - editor_.moment.time;
        const Due due = earliest({change, gui_.wakeTime()});
        return due ? Due(std::max(*due, soonest)) : due;
    }

    Due keepPreferences() {
        if (window_.sizePx() != seenSizePx_) {
            seenSizePx_ = window_.sizePx();
            preferences_.maximized = window_.maximized();
            if (!preferences_.maximized) preferences_.windowPx = seenSizePx_;
        }
        preferences_.folds = gui_.folds();
        preferences_.folder = app_.browser.folder;
        if (preferences_ == keptPreferences_) return {};
        if (!keepPreferencesAt_) keepPreferencesAt_ = now() + kSecond;
        if (now() < *keepPreferencesAt_) return keepPreferencesAt_;
        savePreferences(keptPreferences_ = preferences_, configFolder());
        return keepPreferencesAt_ = {};
    }

    // What can wait until after the first picture.
    void dressWindow() {
        window_.setLeastSize({800, 480});
        if (const auto icon = Assets().get(LoadSheet{{Path(kBuiltinRoot) / "assets/icon.png"}})) {
            const Image& image = *(*icon)->pages.front();
            window_.setIcon(image.sizePx(), image.pixels().data());
        }
    }

    PlatformWindow& window_;
    Preferences preferences_;
    Preferences keptPreferences_;
    Gui gui_;
    Editor editor_{PlatformWindow::wake};
    Session session_{editor_, stateFolder(), PlatformWindow::wake};
    App app_{editor_, session_, preferences_};
    Shell shell_{app_};
    std::pair<int, Inspection> preparedFrom_;
    int documentsOpened_ = 0;
    glm::ivec2 seenSizePx_{0};
    Nanos lastStart_ = now();
    Due keepPreferencesAt_;
};

}  // namespace

Path firstSample() {
    return Path(kBuiltinRoot) / "assets/samples/walker.png";
}

Result<void> runWindow(const WindowRequest& request) {
    const std::shared_future reading = std::async(std::launch::async, request.read);
    Preferences preferences = loadPreferences(configFolder());
    TRY_ASSIGN(const PlatformWindow::Screen screen, PlatformWindow::connect());
    const float scale = screen.scale * preferences.interfaceScale;
    auto fonts = std::async(std::launch::async, [scale] { return std::make_unique<Fonts>(scale); });

    const bool hasSize = preferences.windowPx.x > 0 && preferences.windowPx.y > 0;
    const glm::ivec2 sizePx = hasSize
                                  ? preferences.windowPx
                                  : glm::ivec2(glm::vec2(1280, 720) * scale / screen.pixelsPerUnit);
    TRY_ASSIGN(const auto window, PlatformWindow::open({.sizePx = glm::min(sizePx, screen.roomPx),
                                                        .maximized = preferences.maximized}));
    Loop loop(*window, fonts.get(), std::move(preferences));
    loop.start(reading, request.time);
    loop.run(kSecond / (screen.refreshHz + 1), request.quitAfter);
    return {};
}

}  // namespace zoetrope
