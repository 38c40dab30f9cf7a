#include "sheet/checks.h"

namespace zoetrope {

std::vector<SheetProblem> checkSheet(const Sheet& sheet, const CheckOptions& /*options*/) {
    std::vector<SheetProblem> problems;
    problems.reserve(sheet.notices.size());
    for (const std::string& notice : sheet.notices) problems.push_back({"notice", notice, {}});
    if (sheet.grid && sheet.grid->leftoverPx != glm::ivec2(0)) {
        problems.push_back({"uneven", "the image's size does not divide by the grid", {}});
    }
    return problems;
}

}  // namespace zoetrope
