#include "sheet/slice.h"

#include <algorithm>

namespace zoetrope {
namespace {

std::vector<Clip> gridClips(const Sheet& sheet, CellOrder order, std::optional<Rgba> background) {
    const glm::ivec2 count = sheet.grid->count;
    const bool byColumn = order == CellOrder::Columns;
    const int lineLength = byColumn ? count.y : count.x;
    const int lineCount = byColumn ? count.x : count.y;

    std::vector<Clip> lines;
    int end = 0;
    bool ragged = false;
    for (int line = 0; line < lineCount; ++line) {
        const int first = line * lineLength;
        int filled = lineLength;
        while (filled > 0 && isEmptyFrame(sheet, sheet.frames[first + filled - 1], background)) {
            --filled;
        }
        if (filled == 0) continue;
        ragged = ragged || end != first;
        end = first + filled;
        lines.push_back(
            {fmt::format("{}{}", byColumn ? "column" : "row", line), frameRun(first, filled)});
    }

    Clip all{"all", frameRun(0, std::max(end, 1))};
    if (lineLength == 1 || lineCount == 1) return {all};
    if (ragged) {
        // One animation a row: the blanks between them are padding, not frames.
        all.frames.clear();
        for (const Clip& line : lines) {
            all.frames.insert(all.frames.end(), line.frames.begin(), line.frames.end());
        }
    }
    lines.insert(ragged ? lines.end() : lines.begin(), std::move(all));
    return lines;
}

}  // namespace

Result<Sheet> sliceGrid(const Sheet& bareImage, const GridSpec& spec, CellOrder order,
                        std::optional<Rgba> background) {
    TRY_ASSIGN(const Grid grid, fitGrid(spec, bareImage.pages.front()->sizePx()));
    Sheet sheet = bareImage;
    sheet.grid = grid;
    sheet.frames.resize(size_t(grid.count.x) * grid.count.y);
    for (int index = 0; Frame & frame : sheet.frames) {
        frame = {.name = std::to_string(index),
                 .rectPx = grid.cellRect(cellAt(index, grid.count, order)),
                 .sizePx = grid.cellPx};
        ++index;
    }
    sheet.clips = gridClips(sheet, order, background);
    return sheet;
}

bool isEmptyFrame(const Sheet& sheet, const Frame& frame, std::optional<Rgba> background) {
    const Image& page = *sheet.pages[frame.page];
    // Premultiplied light has colour but no alpha.
    const auto isInk = [&, glows = sheet.premultiplied](Rgba pixel) {
        return (pixel.a != 0 || (glows && pixel != Rgba{})) && pixel != background;
    };
    // From the middle row on, where art usually is.
    for (int i = 0, height = frame.rectPx.size.y; i < height; ++i) {
        const Rgba* row = page.row(frame.rectPx.origin.y + (i + height / 2) % height);
        if (std::any_of(row + frame.rectPx.origin.x, row + frame.rectPx.end().x, isInk))
            return false;
    }
    return true;
}

Image applyColorKey(const Image& image, Rgba key) {
    Image keyed(image.sizePx());
    std::ranges::transform(image.pixels(), keyed.pixels().begin(), [key](Rgba pixel) {
        return pixel.r == key.r && pixel.g == key.g && pixel.b == key.b ? Rgba{} : pixel;
    });
    return keyed;
}

}  // namespace zoetrope
