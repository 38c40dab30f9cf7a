// The one rule for replacing files: only what the user named, or what is still as we wrote it.
#pragma once

#include <vector>

#include "core/text.h"
#include "platform/files.h"

namespace zoetrope {

// The existing files that an export would replace or remove.
struct Overwrites {
    std::vector<Path> harmless;  // Named by the user, or as an export wrote them.
    std::vector<Path> precious;  // Somebody else's, or edited since. Only `force` replaces these.

    [[nodiscard]] Result<void> check(bool force) const {
        if (force || precious.empty()) return {};
        return fail(
            "{}{} would be lost: it is not as an export wrote it; choose another name, or add "
            "--force",
            precious[0].string(), andMore(precious.size()));
    }
};

}  // namespace zoetrope
