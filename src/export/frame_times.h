// The moments at which an export draws its frames.
#pragma once

#include "export/export.h"

namespace zoetrope {

// As ExportPlan::times: one frame for each step of the clips or, where that will not do, an even
// rate.
[[nodiscard]] Result<std::vector<Nanos>> frameTimes(const Scene& scene,
                                                    const ExportSettings& settings,
                                                    const Encoder& encoder, Nanos length,
                                                    Notices& notices);

}  // namespace zoetrope
