// The images that a graph's JSON names, which are the defaults of its parameters.
#pragma once

#include "core/json.h"
#include "platform/files.h"

namespace zoetrope {

// These leave all else as it is, so that a graph that cannot be read is still kept whole.
[[nodiscard]] Json withAbsoluteImages(const Json& graph, const Path& folder);
[[nodiscard]] Json withRelativeImages(const Json& graph, const Path& folder);

}  // namespace zoetrope
