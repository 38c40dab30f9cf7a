// The Sheet tab: the whole image, with its cells or the atlas's rectangles over it.
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "editor/edits/sheet_edits.h"
#include "sheet/slice.h"
#include "ui/gui/widgets.h"
#include "ui/sheet/showing.h"
#include "ui/shell/preview.h"

namespace zoetrope {
namespace {

// A sheet's pages side by side, as a scene, so that the renderer filters them like any sprite.
struct Spread {
    std::vector<glm::ivec2> originsPx;
    glm::ivec2 sizePx{0};
    PreparedScene prepared;
    std::uint64_t version = 0;

    void layOut(const Sheet& sheet) {
        const int across = int(std::ceil(std::sqrt(sheet.pages.size())));
        glm::ivec2 pitchPx(0);
        for (const ImagePtr& page : sheet.pages) pitchPx = glm::max(pitchPx, page->sizePx());
        pitchPx += pitchPx / 32;
        originsPx.clear();
        sizePx = {0, 0};
        for (int index = 0; const ImagePtr& page : sheet.pages) {
            originsPx.push_back(pitchPx * glm::ivec2(index % across, index / across));
            sizePx = glm::max(sizePx, originsPx.back() + page->sizePx());
            ++index;
        }
    }

    void prepare(App& app, const Sheet& sheet) {
        layOut(sheet);
        // A page past the GPU's limit goes in pieces.
        const int mostPx = app.renderer.maxTextureSidePx();
        const auto pieces = std::make_shared<Sheet>(Sheet{sheet.pages, sheet.premultiplied});
        for (int page = 0; page < int(sheet.pages.size()); ++page) {
            const RectPx whole = sheet.pages[page]->bounds();
            for (int y = 0; y < whole.size.y; y += mostPx) {
                for (int x = 0; x < whole.size.x; x += mostPx) {
                    const RectPx rect = intersect({{x, y}, glm::ivec2(mostPx)}, whole);
                    pieces->frames.push_back({.page = page, .rectPx = rect, .sizePx = rect.size});
                }
            }
        }
        Scene scene{.sizePx = sizePx, .outputPx = sizePx};
        const TemplatePtr material = app.editor.assets().get(BuildTemplate("sprite")).value();
        for (int index = 0; const Frame& piece : pieces->frames) {
            SceneLayer layer{.sheet = pieces,
                             .material = material,
                             .playlists = {{.steps = {{index++}}, .startTicks = {0, 1}}},
                             .frameSizePx = piece.sizePx,
                             .pivotPx = piece.pivotOrCentrePx()};
            layer.settings.sheet.files = {"sheet"};
            layer.settings.placement.offsetPx =
                glm::vec2(originsPx[piece.page] + piece.rectPx.origin) +
                glm::vec2(piece.sizePx) / 2.0f - scene.transformOf(layer).centrePx;
            scene.layers.push_back(std::move(layer));
        }
        prepared = app.renderer.prepare(std::move(scene));
        ++version;
    }
};

class SheetTabPanel : public Panel {
public:
    [[nodiscard]] std::string tabName() const override { return "Sheet"; }

    void update(App& app) override {
        // Its textures would otherwise keep a closed sheet in memory.
        if (!sheet_ || (app.tab == tabName() && playingLayer(app))) return;
        sheet_ = nullptr;
        spread_.prepared = {};
    }

    void drawTab(App& app) override {
        zoomableView("Sheet view", view_);
        const SceneLayer* layer = playingLayer(app);
        if (!layer) return drawWellRound({}, {});
        take(app, *layer);
        min_ = vec(ImGui::GetWindowPos());
        max_ = min_ + vec(ImGui::GetWindowSize());
        view_.layOut(max_ - min_ - glm::vec2(0, px(22)), spread_.sizePx, px(14), true);
        origin_ = min_ + view_.originPx();
        noteControl("Sheet picture", origin_, toScreen(spread_.sizePx));

        const std::optional<int> pointed =
            ImGui::IsItemHovered() ? frameUnderPointer() : std::nullopt;
        pick(app.editor, pointed);
        drawPages(app);
        drawCells(*layer);
        if (pointed) outline(*pointed, theme::kText, px(1));
        const int shown = shownFrame(*layer, app.editor.moment);
        outline(shown, theme::kAccent, px(2));
        drawScrollOrigin(*layer, app.editor.moment, shown);
        drawCaption(pointed);
    }

private:
    void take(App& app, const SceneLayer& layer) {
        if (sheet_ == layer.sheet) return;
        const Sheet& sheet = *layer.sheet;
        if (!sheet_ || sheet_->pages != sheet.pages ||
            sheet_->premultiplied != sheet.premultiplied) {
            const glm::ivec2 earlierPx = spread_.sizePx;
            spread_.prepare(app, sheet);
            if (spread_.sizePx != earlierPx) view_.fit();
        }
        sheet_ = layer.sheet;
        pickedFrom_.reset();
        const auto background = backgroundOf(layer);
        empty_.clear();
        for (const Frame& frame : sheet.frames)
            empty_.push_back(sheet.grid && isEmptyFrame(sheet, frame, background));
    }

    [[nodiscard]] glm::vec2 toScreen(glm::vec2 spreadPx) const {
        return glm::round(origin_ + spreadPx * view_.zoom());
    }

    [[nodiscard]] std::pair<glm::vec2, glm::vec2> boxOf(int index) const {
        const Frame& frame = sheet_->frames[index];
        const glm::ivec2 pagePx = spread_.originsPx[frame.page];
        return {toScreen(pagePx + frame.rectPx.origin), toScreen(pagePx + frame.rectPx.end())};
    }

    [[nodiscard]] std::optional<int> frameUnderPointer() const {
        const glm::ivec2 atPx = glm::floor((vec(ImGui::GetMousePos()) - origin_) / view_.zoom());
        for (int index = 0; const Frame& frame : sheet_->frames) {
            if (frame.rectPx.contains(atPx - spread_.originsPx[frame.page])) return index;
            ++index;
        }
        return {};
    }

    // A click shows a frame, and a drag plays a run. From outside every frame, a drag pans.
    void pick(Editor& editor, std::optional<int> pointed) {
        if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0)) pickedFrom_ = pickedTo_ = pointed;
        if (ImGui::IsItemActive() && ImGui::IsMouseDown(0)) {
            if (!pickedFrom_) return view_.pan(vec(ImGui::GetIO().MouseDelta));
            if (pointed) pickedTo_ = pointed;
            return;
        }
        const std::optional<int> from = std::exchange(pickedFrom_, {});
        if (!from) return;
        if (from == pickedTo_) return showFrame(editor, *from);
        editor.editLayer("Range", [&](Layer& it) { playRun(it, *from, *pickedTo_); });
        editor.playing = true;
    }

    void drawPages(App& app) {
        drawWellRound(origin_,
                      toScreen(sheet_->pages.size() == 1 ? spread_.sizePx : glm::ivec2(0)));
        for (size_t page = 0; page < sheet_->pages.size(); ++page) {
            const glm::ivec2 originPx = spread_.originsPx[page];
            drawChecker(toScreen(originPx), toScreen(originPx + sheet_->pages[page]->sizePx()));
        }
        const View view{.viewportPx = max_ - min_,
                        .originPx = origin_ - min_,
                        .zoom = glm::dvec2(view_.zoom()),

                        .overOpaque = true};
        drawWithGl(min_, max_, hashCombine(hashCombine(spread_.version, view.originPx), view.zoom),
                   [this, &app, view] { app.renderer.draw(spread_.prepared, {}, view); });
    }

    void outline(int frame, ImU32 color, float thicknessPx) const {
        const auto [min, max] = boxOf(frame);
        strokeRect(min, glm::max(max, min + 2 * thicknessPx), color, thicknessPx);
    }

    // What the clip leaves out is shaded, and empty cells more so.
    void drawCells(const SceneLayer& layer) const {
        constexpr int kMostDrawn = 6000;
        std::vector<bool> plays(empty_.size());
        if (pickedFrom_ && pickedFrom_ != pickedTo_) {
            const auto [first, last] = std::minmax(*pickedFrom_, *pickedTo_);
            std::fill(plays.begin() + first, plays.begin() + last + 1, true);
        } else {
            for (const Playlist::Step& step : layer.playlists.front().steps)
                plays[step.frame] = true;
        }
        for (int frame = 0, drawn = 0; frame < int(plays.size()) && drawn < kMostDrawn; ++frame) {
            const auto [min, max] = boxOf(frame);
            const glm::vec2 seen = glm::min(max, max_) - glm::max(min, min_);
            if (seen.x <= 0 || seen.y <= 0 || std::max(max.x - min.x, max.y - min.y) < px(9))
                continue;
            ++drawn;
            if (empty_[frame] || !plays[frame])
                fillRect(min, max, theme::withAlpha(theme::kWell, empty_[frame] ? 0.75f : 0.4f));
            // Neighbouring cells share a line.
            strokeRect(min, max + 1.0f, IM_COL32(112, 120, 138, 255));
            if (sheet_->grid && std::min(max.x - min.x, max.y - min.y) >= px(64))
                drawText(min + glm::vec2(px(4), px(2)), theme::kFaint, sheet_->frames[frame].name);
        }
    }

    // Where the picture's top-left corner is read from, which moves as it scrolls.
    void drawScrollOrigin(const SceneLayer& layer, const Moment& moment, int frame) const {
        const Scroll& scroll = layer.settings.scroll;
        if (!sheet_->grid) return;
        const auto [min, max] = boxOf(frame);
        for (const Clock& clock : clocksOf(layer)) {
            const int axis = clock.uniform == "u_scrollV";
            if (!clock.uniform.starts_with("u_scroll") || !scroll.wraps()[axis]) continue;
            const float along = glm::fract(readClock(layer, clock, moment).y + scroll.offset[axis]);
            glm::vec2 from = min;
            glm::vec2 to = max;
            from[axis] = std::floor(glm::mix(min[axis], max[axis], along));
            to[axis] = from[axis] + px(2);
            fillRect(from, to, theme::kWarning);
        }
    }

    void drawCaption(std::optional<int> pointed) const {
        std::string text = "Click a frame to show it, or drag over a run to play it";
        if (pointed) {
            const Frame& frame = sheet_->frames[*pointed];
            text = fmt::format("{}{}   ·   {} × {} px at {}, {}{}", sheet_->grid ? "Frame " : "",
                               frame.name, frame.rectPx.size.x, frame.rectPx.size.y,
                               frame.rectPx.origin.x, frame.rectPx.origin.y,
                               frame.quarterTurns ? "   ·   turned" : "");
        }
        const glm::vec2 min(min_.x, max_.y - px(24));
        fillRect(min, max_, theme::kWell);
        drawText(min + glm::vec2(px(12), px(3)), pointed ? theme::kLabel : theme::kFaint,
                 ellipsized(text, max_.x - min.x - px(20)));
    }

    SheetPtr sheet_;
    std::vector<bool> empty_;
    Spread spread_;
    PanZoom view_;
    glm::vec2 min_{0};
    glm::vec2 max_{0};
    glm::vec2 origin_{0};
    std::optional<int> pickedFrom_;
    std::optional<int> pickedTo_;
};

}  // namespace

std::unique_ptr<Panel> makeSheetTabPanel() {
    return std::make_unique<SheetTabPanel>();
}

}  // namespace zoetrope
