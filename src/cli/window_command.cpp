// zoetrope [FILE]: the window.
#include "cli/commands.h"

namespace zoetrope {

int runWindowCommand(const Arguments&) {
    return report(Error{"this build has no window"});
}

}  // namespace zoetrope
