// What the sheet checks found, at the right of the status bar.
#include "core/text.h"
#include "sheet/checks.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/showing.h"

namespace zoetrope {
namespace {

class ChecksPanel : public Panel {
public:
    void drawStatus(App& app) override {
        const SceneLayer* layer = playingLayer(app);
        if (!layer) return;
        const bool current =
            checked_.lock() == layer->sheet && wraps_ == layer->settings.scroll.wraps();
        if (!current && !busy_ && !app.urgent) check(app.editor.jobs, *layer);
        if (!current) return;

        const size_t count = problems_.size();
        const std::string text =
            (count == 0 ? "No problems" : counted(count, "problem")) + " in this sheet";
        const bool clicked =
            ImGui::InvisibleButton("checks", {textSize(text).x + px(28), ImGui::GetFrameHeight()});
        noteControl("Checks", text);
        const glm::vec2 at = itemMin() + glm::vec2(0, px(4));
        const ImU32 color = count == 0               ? theme::kFaint
                            : ImGui::IsItemHovered() ? theme::kText
                                                     : theme::kWarning;
        drawText(at, color, count == 0 ? icon::kCheck : icon::kWarning);
        drawText(at + glm::vec2(px(23), 0), color, text);
        if (count == 0) {
            return tooltip(
                "Checked for art that crosses a cell's border, empty and repeated frames, a "
                "size that does not divide, and edges that do not tile.");
        }
        if (clicked) ImGui::OpenPopup("problems");
        drawList(app);
    }

private:
    void check(Jobs& jobs, const SceneLayer& layer) {
        busy_ = true;
        const CheckOptions options{backgroundOf(layer), layer.settings.scroll.wraps()};
        jobs.start({}, [this, options, sheet = layer.sheet](Progress&) -> Jobs::Finish {
            return [=, this, problems = checkSheet(*sheet, options)] {
                busy_ = false;
                checked_ = sheet;
                wraps_ = options.wraps;
                problems_ = problems;
            };
        });
    }

    void drawList(App& app) {
        if (!ImGui::IsPopupOpen("problems")) return;
        ImGui::SetNextWindowPos({itemMax().x, itemMin().y - px(8)}, 0, {1, 1});
        ImGui::SetNextWindowSize({px(380), 0});
        ImGui::SetNextWindowSizeConstraints({0, 0}, {px(380), px(420)});
        if (!ImGui::BeginPopup("problems")) return;
        for (const SheetProblem& problem : problems_) {
            ImGui::PushID(&problem);
            if (&problem != problems_.data()) ImGui::Separator();
            paragraph(capitalised(problem.message), theme::kText);
            noteControl("Checks/" + problem.kind, problem.message);
            if (!problem.frames.empty() &&
                button(problem.frames.size() > 1 ? "Show the next" : "Show it"))
                showNext(app, problem.frames);
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }

    static void showNext(App& app, const std::vector<int>& frames) {
        const int shown = shownFrame(*app.editor.layer(), app.editor.moment);
        size_t next = 0;
        for (size_t index = 0; index < frames.size(); ++index) {
            if (frames[index] == shown) next = (index + 1) % frames.size();
        }
        showFrame(app.editor, frames[next]);
        app.tab = "Sheet";
    }

    std::weak_ptr<const Sheet> checked_;
    glm::bvec2 wraps_{false};
    std::vector<SheetProblem> problems_;
    bool busy_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeChecksPanel() {
    return std::make_unique<ChecksPanel>();
}

}  // namespace zoetrope
