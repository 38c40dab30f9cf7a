// Draws a scene as fast as it goes, in a window without panels.
#pragma once

#include "scene/scene.h"

namespace zoetrope {

struct BenchResult {
    Nanos total = 0;
    Nanos outsideDriver = 0;  // Spent in setting up each frame's draws.
    std::int64_t quads = 0;   // In one frame.
    Image lastFrame;          // Only where it was asked for.
};

// Frames are 1/60 s apart, and each is waited for. One more, drawn first, is not timed: it pays for
// the driver's compiling and the mip levels.
[[nodiscard]] Result<BenchResult> runBenchWindow(const Scene& scene, Nanos start, int count,
                                                 bool keepLastFrame);

}  // namespace zoetrope
