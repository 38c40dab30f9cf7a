// The inspector's Sheet section: how the image is cut into frames.
#include <algorithm>

#include "editor/edits/sheet_edits.h"
#include "ui/layers/property_rows.h"
#include "ui/sheet/showing.h"

namespace zoetrope {
namespace {

class GridRows {
public:
    GridRows(App& app, const SceneLayer& layer)
        : app_(app),
          layer_(layer),
          imagePx_(layer.sheet->pages.front()->sizePx()),
          grid_(*layer.sheet->grid),
          spec_(gridSpecOf(layer)) {
        if (layer.detection) found_ = fitGrid(layer.detection->grids.front(), imagePx_).value();
    }

    void drawCounts() {
        constexpr std::array kLabels{"Columns", "Rows"};
        constexpr std::array kHelp{"How many frames lie side by side.",
                                   "How many frames lie one below another."};
        for (int axis = 0; axis < 2; ++axis) {
            GridSpec spec{
                .count = grid_.count, .marginPx = spec_.marginPx, .spacingPx = spec_.spacingPx};
            const int usual = std::max(32, layer_.detection ? 2 * found_.count[axis] : 0);
            if (slider(kLabels[axis], spec.count[axis],
                       {.min = 1,
                        .max = double(std::min(usual, imagePx_[axis])),
                        .initial = found_.count[axis],
                        .help = kHelp[axis],
                        .curve = 1.5,
                        .most = imagePx_[axis]}))
                apply(kLabels[axis], spec);
        }
    }

    // What detection found, and its runners-up.
    void drawFound() {
        const float widthPx = beginRow(
            "Found",
            "The likeliest grids, going by the pixels and the file's name; the best first.");
        if (!layer_.detection) {
            if (button("Find the grid", {}, Emphasis::Plain, widthPx)) apply("Find the grid", {});
            endRow();
            return;
        }
        const std::vector<GridSpec>& grids = layer_.detection->grids;
        const float gapPx = ImGui::GetStyle().ItemInnerSpacing.x;
        const int room = std::max(int(widthPx / px(48)), 1);
        const int count = std::min(int(grids.size()), room);
        for (int index = 0; index < count; ++index) {
            const Grid grid = fitGrid(grids[index], imagePx_).value();
            if (index > 0) ImGui::SameLine(0, gapPx);
            ImGui::PushStyleColor(ImGuiCol_Button,
                                  grid == grid_ ? theme::kSelected : theme::kControl);
            ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
            if (button(fmt::format("{}×{}##{}", grid.count.x, grid.count.y, index), describe(grid),
                       Emphasis::Plain, std::floor((widthPx + gapPx) / float(count)) - gapPx))
                apply("Grid", grids[index]);
            ImGui::PopStyleVar();
            ImGui::PopStyleColor();
        }
        endRow();
    }

    void drawMeasures() {
        GridSpec spec = spec_;
        glm::ivec2 cellPx = grid_.cellPx;
        if (numbers("Cell size", cellPx,
                    {.least = 1,
                     .most = double(std::max(imagePx_.x, imagePx_.y)),
                     .initial = glm::vec4(found_.cellPx, 0, 0),
                     .unit = "px",
                     .help = "A frame's width and height. Columns and rows follow from it."})) {
            spec.cellPx = cellPx;
            apply("Cell size", spec);
        }
        const auto gap = [&](const char* label, int& value, int initial, const char* help) {
            if (slider(label, value,
                       {.max = 32, .initial = initial, .unit = "px", .help = help, .most = 4096}))
                apply(label, spec);
        };
        gap("Margin", spec.marginPx, found_.marginPx, "The border round the whole sheet.");
        gap("Spacing", spec.spacingPx, found_.spacingPx, "The gap between one cell and the next.");
        if (const auto chosen = propertyControl(app_.editor, property("sheet.order"))) {
            const CellOrder order = *fromName<CellOrder>(*chosen->text());
            app_.editor.editLayer("Order", [&](Layer& it) {
                keepCellsOfClips(it, *layer_.sheet, order);
                it.sheet.order = order;
                if (!findClipEdit(it, it.playback.clip)) playClip(it, "");
            });
        }
    }

private:
    static std::string describe(const Grid& grid) {
        return fmt::format("{} × {} cells of {} × {} px, margin {}, spacing {}", grid.count.x,
                           grid.count.y, grid.cellPx.x, grid.cellPx.y, grid.marginPx,
                           grid.spacingPx);
    }

    // A slider stops where the grid would no longer fit. Back at what was found, the grid follows
    // the file again.
    void apply(const char* label, std::optional<GridSpec> spec) {
        const Result<Grid> fitted = spec ? fitGrid(*spec, imagePx_) : found_;
        if (!fitted) return;
        if (layer_.detection && *fitted == found_) spec.reset();
        app_.urgent = true;
        app_.editor.editLayer(label, [&](Layer& it) { setGrid(it, spec); });
    }

    App& app_;
    const SceneLayer& layer_;
    glm::ivec2 imagePx_;
    Grid grid_;
    Grid found_ = grid_;
    GridSpec spec_;
};

void offerTransparency(Editor& editor, const SceneLayer& layer) {
    const auto background = backgroundOf(layer);
    if (!background || layer.settings.sheet.key || layer.instance.state.blend != Blend::Alpha)
        return;
    const bool isBlack = std::max({background->r, background->g, background->b}) < 16;
    const float widthPx =
        beginRow("Background", "The art stands on " + formatColor(*background) + ".");
    const float eachPx = isBlack ? std::floor((widthPx - px(4)) / 2) : widthPx;
    if (isBlack) {
        if (button("Add as light",
                   "Additive blending: black adds nothing, as fire and sparks want.",
                   Emphasis::Primary, eachPx))
            editor.editInstance("Additive", [](Instance& it) { it.state.blend = Blend::Additive; });
        ImGui::SameLine(0, px(4));
    }
    if (button(isBlack ? "Key out" : "Make it transparent", {},
               isBlack ? Emphasis::Plain : Emphasis::Primary, eachPx))
        editor.editLayer("Colour key", [&](Layer& it) { it.sheet.key = background; });
    endRow();
}

void drawAlpha(Editor& editor, const SceneLayer& layer) {
    bool keyed = layer.settings.sheet.key.has_value();
    if (checkbox("Colour key", keyed, "Treats one colour as transparent.", false)) {
        const Rgba corner = layer.sheet->pages.front()->at(0, 0);
        std::optional<Rgba> key;
        if (keyed) key = backgroundOf(layer).value_or(corner.a ? corner : Rgba{255, 0, 255, 255});
        editor.editLayer("Colour key", [&](Layer& it) { it.sheet.key = key; });
    }
    if (layer.settings.sheet.key) propertyRow(editor, property("sheet.key"));
    propertyRows(editor, "Sheet");
}

}  // namespace

void drawSheetPanel(App& app) {
    const SceneLayer& layer = *app.editor.layer();
    if (!section("Sheet", layer.settings.sheet.files.front().filename().string())) return;
    if (!layer.sheet) return paragraph("This file cannot be read. Its settings are kept.");
    std::optional<GridRows> grid;
    if (layer.sheet->grid) {
        grid.emplace(app, layer);
        grid->drawCounts();
        grid->drawFound();
    } else {
        valueRow("Frames", fmt::format("{}, as the file has them", layer.sheet->frames.size()));
    }
    offerTransparency(app.editor, layer);
    if (!fold(grid ? "Cells and transparency" : "Transparency")) return;
    if (grid) grid->drawMeasures();
    drawAlpha(app.editor, layer);
}

}  // namespace zoetrope
