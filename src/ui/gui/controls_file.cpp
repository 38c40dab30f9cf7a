#include "ui/gui/controls_file.h"

#include <array>
#include <fstream>
#include <utility>

#include "core/json.h"
#include "platform/system.h"

namespace zoetrope {

void ControlsFile::write(Awaited awaited) {
    constexpr std::array kAwaitedNames{"work", "job", "frame", "timer", "nothing"};
    if (std::exchange(pingsAnswered_, pings_) != pings_) heapBytes_ = heapBytesInUse();
    note("Window/Pings", {.value = std::to_string(pingsAnswered_)});
    note("Window/Awaits", {.value = kAwaitedNames[int(awaited)]});
    note("Window/Heap", {.value = std::to_string(heapBytes_)});
    if (controls_ == written_) return;
    written_ = controls_;

    Json all = Json::Object();
    for (const auto& [name, control] : controls_) {
        const glm::vec4 at = control.corners;
        all.add(name, Json::Object{{"box", Json::Array{at.x, at.y, at.z, at.w}},
                                   {"value", control.value},
                                   {"visible", control.visible}});
    }
    // Whole at every moment, but never flushed to the disk: it is written many times a second.
    const Path draft = Path(path_) += ".part";
    std::ofstream(draft, std::ios::binary) << all.dump();
    std::error_code ignored;
    std::filesystem::rename(draft, path_, ignored);
}

}  // namespace zoetrope
