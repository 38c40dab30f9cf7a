// How long a scene takes to come back to its first picture.
#pragma once

#include "scene/scene.h"

namespace zoetrope {

// Those that are visible and have a sheet.
[[nodiscard]] std::vector<const SceneLayer*> shownLayers(const Scene& scene);
// How often a file of it should play, 0 being for ever. The loop count of a clip's own file holds
// only for an export of one whole loop in which nothing else moves.
[[nodiscard]] int playCount(const Scene& scene, bool isOneLoop);
// Whether each clip's last frame leads into its first as well as any frame leads into the next.
[[nodiscard]] bool clipsJoinUp(const Scene& scene);

// One whole loop of everything that moves, or the whole of a clip that plays once. Past 30 s,
// the error asks for a duration and suggests speeds that loop sooner.
[[nodiscard]] Result<Nanos> loopLength(const Scene& scene);

}  // namespace zoetrope
