// Spreads independent pieces of work over the processor's cores.
#pragma once

#include <functional>

namespace zoetrope {

// Calls work(0) to work(count - 1) in any order, and returns when all have. An exception from one
// of them reaches the caller.
void parallelFor(int count, const std::function<void(int)>& work);

}  // namespace zoetrope
