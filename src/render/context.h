// An OpenGL 3.3 context that needs no window and no display.
#pragma once

#include <memory>

#include "core/result.h"

namespace zoetrope {

class HeadlessContext {
public:
    // Call it on the main thread. The context is not current yet.
    [[nodiscard]] static Result<std::unique_ptr<HeadlessContext>> create();
    virtual ~HeadlessContext() = default;

    // On any one thread at a time; a worker releases it before it ends.
    [[nodiscard]] virtual Result<void> makeCurrent() = 0;
    virtual void release() = 0;
};

using GlFunction = void (*)();
// Loads the OpenGL functions, once, for the context that is current.
[[nodiscard]] Result<void> loadGl(GlFunction (*lookUp)(const char*));
// Asks GLFW for the context that the program needs, in the next window that it makes.
void hintGlfwContext();

}  // namespace zoetrope
