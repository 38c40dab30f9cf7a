#include "sheet/detect.h"

#include <algorithm>

namespace zoetrope {
namespace {

// The most equal cells that have a clear line at every cut and mostly hold art.
int countCells(const std::vector<bool>& inked) {
    const int length = int(inked.size());
    for (int count = length / 8; count > 1; --count) {
        if (length % count != 0) continue;
        const int cell = length / count;
        bool fits = true;
        for (int start = 0; fits && start < length; start += cell) {
            const auto first = inked.begin() + start;
            fits = (start == 0 || !inked[start] || !inked[start - 1]) &&
                   std::find(first, first + cell, true) != first + cell;
        }
        if (fits) return count;
    }
    return 1;
}

}  // namespace

Detection detectGrid(const Image& image, std::string_view /*fileStem*/) {
    std::vector<bool> columns(image.sizePx().x);
    std::vector<bool> rows(image.sizePx().y);
    for (int y = 0; y < image.sizePx().y; ++y) {
        for (int x = 0; x < image.sizePx().x; ++x) {
            if (image.at(x, y).a != 0) columns[x] = rows[y] = true;
        }
    }
    return {.grids = {GridSpec{.count = {countCells(columns), countCells(rows)}}}};
}

}  // namespace zoetrope
