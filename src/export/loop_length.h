// How long a scene takes to come back to its first picture.
#pragma once

#include "document/scene.h"

namespace zoetrope {

// Those that are visible and have a sheet.
[[nodiscard]] std::vector<const SceneLayer*> shownLayers(const Scene& scene);
[[nodiscard]] bool playsOnce(const Scene& scene);

// One seamless loop of everything that moves, or the whole of a clip that plays once. Past 30 s,
// the error asks for a duration and suggests speeds that loop sooner.
[[nodiscard]] Result<Nanos> loopLength(const Scene& scene);

}  // namespace zoetrope
