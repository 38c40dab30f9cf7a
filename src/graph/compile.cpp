#include "graph/compile.h"

namespace zoetrope {

Result<std::string> graphToGlsl(const Json&, const Path&) {
    return fail("this build cannot compile graphs");
}

}  // namespace zoetrope
