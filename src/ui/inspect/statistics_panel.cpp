// What drawing the preview costs, in its corner.
#include "render/gl.h"
#include "ui/app.h"
#include "ui/gui/handles.h"

namespace zoetrope {
namespace {

// The time is averaged over this long, so that it can be read.
constexpr double kSteadySeconds = 0.4;

class StatisticsPanel : public Panel {
public:
    void addActions(App& app) override {
        app.menu(Menu::View, 2).addSwitch("Statistics", "F3", app.timeDraws);
    }

    void drawToolbar(App& app) override {
        if (iconButton(icon::kChart, "Statistics", app.timeDraws, "F3"))
            app.timeDraws = !app.timeDraws;
    }

    void drawOverlay(App& app, PreviewSurface& surface) override {
        if (!app.timeDraws) return;
        average(app.drawSeconds);
        // The first timing is taken as this frame is presented, and a paused picture has no next.
        if (shownSeconds_ == 0) wakeAfter(100 * kMillisecond);
        const std::array<std::pair<std::string_view, std::string>, 6> lines{{
            {"Draws", std::to_string(app.stats.draws)},
            {"Quads", std::to_string(app.stats.quads)},
            {"Program switches", std::to_string(app.stats.programSwitches)},
            {"Programs compiled", std::to_string(app.renderer.programsCompiled())},
            {"OpenGL objects", std::to_string(gl::liveObjects())},
            {"Time per frame", fmt::format("{:.2f} ms", 1000 * shownSeconds_)},
        }};
        const glm::vec2 padding(px(10), px(7));
        const glm::vec2 line(px(190), px(19));
        glm::vec2 at = surface.min + padding + px(8);
        drawCard(at - padding, at + glm::vec2(line.x, line.y * lines.size() - px(3)) + padding);
        for (const auto& [label, value] : lines) {
            drawText(at, theme::kLabel, label);
            drawText(at + glm::vec2(line.x - textSize(value).x, 0), theme::kText, value);
            noteControl(label, at, at + line, value);
            at.y += line.y;
        }
    }

private:
    void average(double seconds) {
        sumSeconds_ += seconds;
        ++samples_;
        if (ImGui::GetTime() - shownAt_ < kSteadySeconds && shownSeconds_ > 0) return;
        shownSeconds_ = std::exchange(sumSeconds_, 0) / std::exchange(samples_, 0);
        shownAt_ = ImGui::GetTime();
    }

    double sumSeconds_ = 0;
    int samples_ = 0;
    double shownSeconds_ = 0;
    double shownAt_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeStatisticsPanel() {
    return std::make_unique<StatisticsPanel>();
}

}  // namespace zoetrope
