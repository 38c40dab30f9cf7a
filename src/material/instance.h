// A use of a template: the values that differ from its defaults, and the render state.
#pragma once

#include "material/parameter.h"

namespace zoetrope {

enum class Blend { Alpha, Cutout, Additive, Multiply, Opaque };
constexpr auto namesOf(Blend) {
    return std::array{"alpha", "cutout", "additive", "multiply", "opaque"};
}

enum class Queue { Background, Main, Foreground, Overlay };
constexpr auto namesOf(Queue) {
    return std::array{"background", "main", "foreground", "overlay"};
}

struct RenderState {
    Blend blend = Blend::Alpha;
    Queue queue = Queue::Main;
    int queueOffset = 0;

    // Lower draws first.
    [[nodiscard]] int order() const { return 1000 * (int(queue) + 1) + queueOffset; }
    bool operator==(const RenderState&) const = default;
};

struct Instance {
    int id = 0;
    std::string name;
    // A built-in's name, an absolute path, or the name of one of the document's own templates.
    std::string templateName = "sprite";
    // Values that the template does not take are kept, and apply again if it comes to take them.
    Values values;
    RenderState state;
    bool operator==(const Instance&) const = default;
};

}  // namespace zoetrope
