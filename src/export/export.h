// Exports a scene as an animation, in two steps, so that a dialog can show the plan and ask first.
#pragma once

#include <functional>

#include "document/scene.h"
#include "encoders/encoders.h"

namespace zoetrope {

constexpr double kMinExportRate = 0.01;
constexpr double kMaxExportRate = 1000;

struct ExportSettings {
    Path output;                    // Its name picks the format; encoders() lists them.
    std::optional<Nanos> duration;  // Above 0. With none, one seamless loop.
    std::optional<double> rate;     // Frames a second. With none, the clips' own timing.
    Nanos start = 0;
};

struct ExportPlan {
    ExportSettings settings;
    const Encoder* encoder = nullptr;
    std::vector<Nanos> times;  // From `start`: when each frame begins, and then the end.
    bool loops = true;
    std::vector<Path> replaced;  // The files that it would overwrite.
    Notices notices;
};

// Quick, and needs no OpenGL. Refuses to overwrite any of the scene's own files.
[[nodiscard]] Result<ExportPlan> planExport(const Scene& scene, const ExportSettings& settings);

// Takes the share that is done, on the exporting thread. Returning false cancels.
using ExportProgress = std::function<bool(float share)>;

// Needs a current context. An error or a cancel leaves the disk as it was. The notices include
// those of the plan.
[[nodiscard]] Result<Notices> exportAnimation(const Scene& scene, const ExportPlan& plan,
                                              const ExportProgress& progress);

}  // namespace zoetrope
