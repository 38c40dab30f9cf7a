// The window, from its opening to its closing.
#pragma once

#include "editor/session.h"

namespace zoetrope {

struct WindowRequest {
    // Runs on a thread while the window opens. If it fails, the window says why and plays the
    // sample.
    std::function<Result<Opened>()> read;
    Nanos time = 0;
    std::optional<Nanos> quitAfter;  // From the first picture.
};

// The sheet that it starts on.
[[nodiscard]] Path firstSample();
[[nodiscard]] Result<void> runWindow(const WindowRequest& request);

}  // namespace zoetrope
