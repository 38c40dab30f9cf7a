#include "sheet/name_hint.h"

#include <algorithm>
#include <string>

#include "core/limits.h"
#include "core/text.h"

namespace zoetrope {

NameHint readNameHint(std::string_view fileStem, glm::ivec2 imagePx) {
    constexpr std::string_view kDigits = "0123456789";
    const std::string lowered = lowerCase(fileStem);
    NameHint hint;
    int previous = 0;
    for (std::string_view rest = lowered;;) {
        const size_t start = rest.find_first_of(kDigits);
        if (start == std::string_view::npos) return hint;
        const size_t end = std::min(rest.find_first_not_of(kDigits, start), rest.size());
        const std::string_view before = rest.substr(0, start);
        const int number =
            std::min(parseInteger(rest.substr(start, end - start)).value_or(0), kMaxImageSidePx);
        if (number > 0 && previous > 0 && (trim(before) == "x" || trim(before) == "×")) {
            const glm::ivec2 pair(previous, number);
            if (pair != imagePx) hint = {.count = pair, .cellPx = pair};
        } else if (number > 0 && before.ends_with("strip")) {
            hint = {.count =
                        imagePx.x >= imagePx.y ? glm::ivec2(number, 1) : glm::ivec2(1, number)};
        }
        previous = number;
        rest.remove_prefix(end);
    }
}

}  // namespace zoetrope
