// Exports a scene as an animation, in two steps, so that a dialog can show the plan and ask first.
#pragma once

#include <functional>

#include "encoders/encoders.h"
#include "platform/overwrites.h"
#include "scene/clocks.h"

namespace zoetrope {

constexpr double kMinExportRate = 0.01;
constexpr double kMaxExportRate = 1000;
constexpr int kMaxPlays = 65'535;

struct ExportSettings {
    Path output;                    // Its name picks the format; encoders() lists them.
    std::optional<Nanos> duration;  // Above 0. With none, one whole loop.
    std::optional<double> rate;     // Frames a second. With none, the clips' own timing.
    Nanos start = 0;
    // How often a viewer plays it; 0 for ever. With none, as the clip does.
    std::optional<int> plays;
    bool force = false;  // Replaces precious files too.
};

struct ExportPlan {
    ExportSettings settings;
    const Encoder* encoder = nullptr;
    std::vector<Nanos> times;  // From `start`: when each frame begins, and then the end.
    int plays = 0;
    Overwrites overwrites;
    Notices notices;
};

// Quick, and needs no OpenGL. Refuses to overwrite any of the scene's own files.
[[nodiscard]] Result<ExportPlan> planExport(const Scene& scene, const ExportSettings& settings);

// One moment, as a PNG. Needs a current context.
[[nodiscard]] Result<Notices> exportStill(const Scene& scene, const Moment& moment,
                                          const Path& output);

// Takes the share that is done, on the exporting thread. Returning false cancels.
using ExportProgress = std::function<bool(float share)>;

// Needs a current context. An error or a cancel leaves the disk as it was. The notices include
// those of the plan.
[[nodiscard]] Result<Notices> exportAnimation(const Scene& scene, const ExportPlan& plan,
                                              const ExportProgress& progress);

}  // namespace zoetrope
