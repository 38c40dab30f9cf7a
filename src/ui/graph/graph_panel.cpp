// The Graph tab: a bar above the canvas, and the dialog for a Code node.
#include <algorithm>

#include "graph/identifiers.h"
#include "ui/code/code_view.h"
#include "ui/graph/canvas.h"
#include "ui/graph/graph_files.h"
#include "ui/graph/inspector.h"
#include "ui/gui/widgets.h"
#include "ui/pages.h"
#include "ui/shell/boxes.h"

namespace zoetrope {
namespace {

constexpr const char* kTab = "Graph";

class GraphPanel : public Panel {
public:
    [[nodiscard]] std::string tabName() const override { return kTab; }
    [[nodiscard]] bool needsRoom() const override { return true; }

    void update(App& app) override {
        if (app.tab != kTab) return;
        if (!open_) {
            open_.emplace(app.editor);
            canvas_.emplace(app, *open_);
        }
        open_->follow();
        const int alone = open_->selection.size() == 1 ? *open_->selection.begin() : 0;
        if (std::exchange(inspected_, alone) != alone && alone) app.showPage(kGraphPage);
    }

    void drawInspector(App& app) override {
        if (!open_ || !open_->isOpen())
            return paragraph("Start or open a graph, and the selected node's settings show here.");
        if (drawNodeInspector(*open_, canvas_->faults(), app.editor.messages)) {
            goInto(app, *open_->selection.begin());
        }
    }

    void drawTab(App& app) override {
        if (!open_ || !app.editor.layer()) return;
        if (!open_->isOpen()) return drawGraphOffer(app, *open_);
        const auto [min, max] = windowBox();
        const Box view{min + glm::vec2(0, px(37)), max};
        drawBar(app, min, view.max.x);
        ImGui::SetCursorScreenPos(im(view.min));
        if (ImGui::BeginChild("canvas", im(view.size()), false, kFixed)) canvas_->draw();
        ImGui::EndChild();
        if (const int opened = canvas_->takeOpened()) goInto(app, opened);
        makeReadyToTune(app);
    }

    void drawDialogs(App& app) override {
        if (!open_) return;
        drawCodeDialog();
        const bool held = ImGui::IsAnyMouseDown();
        if (!open_->unsettled(held)) return;
        app.afterFrame.emplace_back([this, &app, held] {
            if (!open_->settle(held)) return;
            if (auto live = prepareLive(app)) {
                app.prepared = std::move(*live);
                ++app.preparedVersion;
            }
        });
    }

private:
    // The picture with typed-in values as uniforms, which is what shows while one is dragged.
    std::optional<PreparedScene> prepareLive(App& app) {
        const auto& problems = app.prepared.scene().problems;
        if (std::ranges::count(problems, Problem::Kind::Material, &Problem::kind) > 0) return {};
        const int tuned = canvas_->nodeBeingTuned();
        auto scene =
            open_->liveScene(tuned || open_->selection.empty() ? tuned : *open_->selection.begin());
        if (!scene) return {};
        return app.renderer.prepare(std::move(*scene), app.inspection);
    }

    // Its program is made as the pointer reaches a value, so that the drag itself waits for none.
    void makeReadyToTune(App& app) {
        const int node = canvas_->nodeBeingTuned();
        if (!node || ImGui::IsAnyMouseDown()) return;
        const std::pair state(open_->version(), node);
        if (std::exchange(readyFor_, state) != state) (void)prepareLive(app);
    }

    void goInto(App& app, int id) {
        const Node* node = open_->graph().find(id);
        if (node && node->type == kSubgraphNode) {
            std::vector<int> trail = open_->trail();
            trail.push_back(id);
            app.afterFrame.emplace_back([this, trail] { open_->visit(trail); });
        } else if (node && node->type == kCodeNode) {
            codeNode_ = id;
            code_ = node->code;
        }
    }

    void drawBar(App& app, glm::vec2 min, float right) {
        const std::string& name = open_->templateName();
        const bool isEdited =
            Path(name).has_parent_path() && app.editor.document().templates.contains(name);
        const std::string title = toTitle(Path(name).stem().string());
        fillRect({min.x, min.y + px(36)}, {right, min.y + px(37)}, theme::kLine);
        ImGui::SetCursorScreenPos(im(min + glm::vec2(px(8), px(6))));
        if (button(fmt::format("{}{} {}", title, isEdited ? " (edited)" : "", icon::kExpand),
                   "New, open, save and examples")) {
            ImGui::OpenPopup("Graph menu");
        }
        noteControl("Graph menu", name);
        if (ImGui::BeginPopup("Graph menu")) {
            if (ImGui::IsWindowAppearing()) wakeAfter();
            drawGraphMenu(app, *open_);
            if (pressed("Escape")) ImGui::CloseCurrentPopup();
            ImGui::EndPopup();
        }
        ImGui::SameLine();
        if (button(fmt::format("{} Add node", icon::kAdd),
                   "Or press A, or right-click the canvas.")) {
            canvas_->askForNode();
        }
        noteControl("Add node");
        drawTrail(app);
        const float toolsLeft = right - 2 * (ImGui::GetFrameHeight() + px(2)) - px(6);
        if (const auto fault = canvas_->faults().find(0); fault != canvas_->faults().end()) {
            const glm::vec2 at(itemMax().x + px(12), min.y + px(10));
            drawText(at, theme::kError, ellipsized(fault->second, toolsLeft - at.x));
        }
        ImGui::SetCursorScreenPos({toolsLeft, min.y + px(6)});
        if (iconButton(icon::kFit, "Fit the graph", false, "F")) canvas_->fit();
        ImGui::SameLine(0, px(2));
        if (iconButton(icon::kVisible, "Previews on nodes", open_->showsPreviews())) {
            app.afterFrame.emplace_back([this] { open_->showPreviews(!open_->showsPreviews()); });
        }
    }

    void drawTrail(App& app) {
        const std::vector<int>& trail = open_->trail();
        if (trail.empty()) return;
        ImGui::SameLine(0, px(16));
        if (iconButton(icon::kBack, "Leave the subgraph", false, "Escape")) {
            app.afterFrame.emplace_back(
                [this, outer = std::vector(trail.begin(), trail.end() - 1)] {
                    open_->visit(outer);
                });
        }
        for (const int id : trail) {
            ImGui::SameLine(0, px(4));
            ImGui::AlignTextToFramePadding();
            const std::string& name = open_->graph().find(id)->subgraph;
            needLetters(name);
            ImGui::TextUnformatted((id == trail.front() ? name : "/  " + name).c_str());
        }
        noteControl("Subgraph in view", open_->within());
    }

    void drawCodeDialog() {
        bool shows = open_->graph().find(codeNode_) != nullptr;
        if (beginDialog("Code node", shows, 760)) {
            codeView_.draw(code_, {ImGui::GetContentRegionAvail().x, px(300)}, false, {});
            const auto fault = canvas_->faults().find(codeNode_);
            const bool isWrong = fault != canvas_->faults().end();
            paragraph(isWrong
                          ? fault->second
                          : "The last function is the node. Its out arguments are more outputs.",
                      isWrong ? theme::kError : theme::kFaint);
            const int chosen = dialogButtons({"Apply", "Done"});
            // Closing it in any way keeps what was typed; undo takes it back.
            if (chosen >= 0 || !shows) {
                open_->change("Code", [&](Graph& graph) { setCode(graph, codeNode_, code_); });
            }
            shows = shows && chosen != 1;
            endDialog();
        }
        if (!shows) codeNode_ = 0;
    }

    std::optional<OpenGraph> open_;
    std::optional<GraphCanvas> canvas_;
    std::pair<int, int> readyFor_;  // The graph's version, and the node.
    int inspected_ = 0;
    int codeNode_ = 0;
    std::string code_;
    CodeView codeView_;
};

}  // namespace

std::unique_ptr<Panel> makeGraphPanel() {
    return std::make_unique<GraphPanel>();
}

}  // namespace zoetrope
