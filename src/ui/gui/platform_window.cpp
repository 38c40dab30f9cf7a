#include "ui/gui/platform_window.h"

#include <GLFW/glfw3.h>

#include "core/ascii.h"
#include "render/context.h"

namespace zoetrope {
namespace {

using Kind = InputEvent::Kind;

constexpr std::pair<int, const char*> kKeyNames[] = {
    {GLFW_KEY_SPACE, "Space"},    {GLFW_KEY_ESCAPE, "Escape"},
    {GLFW_KEY_ENTER, "Enter"},    {GLFW_KEY_KP_ENTER, "Enter"},
    {GLFW_KEY_TAB, "Tab"},        {GLFW_KEY_BACKSPACE, "Backspace"},
    {GLFW_KEY_INSERT, "Insert"},  {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_LEFT, "Left"},      {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_UP, "Up"},          {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_PAGE_UP, "PageUp"}, {GLFW_KEY_PAGE_DOWN, "PageDown"},
    {GLFW_KEY_HOME, "Home"},      {GLFW_KEY_END, "End"},
    {GLFW_KEY_KP_ADD, "="},       {GLFW_KEY_PAUSE, "Pause"}};

std::string keyName(int key, int scancode) {
    for (const auto& [code, name] : kKeyNames) {
        if (code == key) return name;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    // Ctrl+Z is on the key marked Z; digits, and layouts without Latin letters, go by place.
    const char* marked = glfwGetKeyName(key, scancode);
    const bool byPlace = !marked || marked[1] || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9);
    const int letter = byPlace ? key : marked[0];
    if (letter <= ' ' || letter > '~') return {};
    return {letter == '+' ? '=' : toUpper(char(letter))};
}

PlatformWindow& owner(GLFWwindow* handle) {
    return *static_cast<PlatformWindow*>(glfwGetWindowUserPointer(handle));
}

// `mods` knows of remapped and sticky keys, and of those held since before the window had the
// focus. But on X11 it tells the state before the event, so the keys are asked too.
void addWithModifiers(GLFWwindow* handle, int mods, InputEvent event) {
    if (event.kind == Kind::Key && !event.down) mods = 0;
    const auto held = [&](int bit, int left, int right) {
        return (mods & bit) || glfwGetKey(handle, left) == GLFW_PRESS ||
               glfwGetKey(handle, right) == GLFW_PRESS;
    };
#ifdef __APPLE__
    event.ctrl = held(GLFW_MOD_SUPER, GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER);
#else
    event.ctrl = held(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
#endif
    event.shift = held(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
    event.alt = held(GLFW_MOD_ALT, GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT);
    owner(handle).events.push_back(std::move(event));
}

void listenToPointer(GLFWwindow* window) {
    glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) {
        PlatformWindow& self = owner(handle);
        self.events.push_back({Kind::Move, glm::vec2(x, y) * self.pixelsPerUnit()});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* handle, int entered) {
        if (!entered) owner(handle).events.push_back({Kind::Leave});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int mods) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        addWithModifiers(handle, mods, {.kind = Kind::Button, .code = button, .down = action != 0});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* handle, double x, double y) {
        owner(handle).events.push_back({Kind::Wheel, {x, y}});
    });
    glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
        owner(handle).dropped.assign(paths, paths + count);
    });
}

void listenToKeys(GLFWwindow* window) {
    glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int scancode, int action, int mods) {
        addWithModifiers(handle, mods,
                         {.kind = Kind::Key,
                          .key = keyName(key, scancode),
                          .down = action != GLFW_RELEASE,
                          .repeat = action == GLFW_REPEAT});
    });
    glfwSetCharCallback(window, [](GLFWwindow* handle, unsigned character) {
        owner(handle).events.push_back({.kind = Kind::Character, .code = int(character)});
    });
}

// From 3.4 on, GLFW chooses its platform as it starts.
bool isWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

// Whether a window is measured in units that the display scales, rather than in pixels.
bool displayScalesWindows() {
#ifdef __APPLE__
    return true;
#else
    return isWayland();
#endif
}

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

}  // namespace

Result<PlatformWindow::Screen> PlatformWindow::connect() {
    if (!glfwInit()) {
        return fail("cannot open a display ({}); info, render and export work without one",
                    lastError());
    }
    Screen screen;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorContentScale(monitor, &screen.scale, nullptr);
        if (displayScalesWindows()) screen.pixelsPerUnit = screen.scale;
        glm::ivec2 roomPx;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &roomPx.x, &roomPx.y);
        if (roomPx.x > 0 && roomPx.y > 0) screen.roomPx = roomPx;
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        if (mode && mode->refreshRate > 0) screen.refreshHz = mode->refreshRate;
    }
    return screen;
}

Result<std::unique_ptr<PlatformWindow>> PlatformWindow::open(const Options& options) {
    if (!glfwInit()) TRY(connect());
    hintGlfwContext();
    glfwWindowHint(GLFW_MAXIMIZED, options.maximized);
    glfwWindowHint(GLFW_RESIZABLE, options.resizable);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "zoetrope");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "zoetrope");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "zoetrope");
#endif
    // Mesa starts a third sooner through EGL, as GLX first sorts hundreds of pixel formats.
    GLFWwindow* handle = nullptr;
    for (const int api : {GLFW_EGL_CONTEXT_API, GLFW_NATIVE_CONTEXT_API}) {
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, api);
        handle = glfwCreateWindow(options.sizePx.x, options.sizePx.y, options.title.c_str(),
                                  nullptr, nullptr);
        if (handle) break;
    }
    if (!handle) return fail("the display cannot give a window with OpenGL 3.3 ({})", lastError());
    std::unique_ptr<PlatformWindow> window(new PlatformWindow(handle));
    glfwMakeContextCurrent(handle);
    TRY(loadGl(glfwGetProcAddress));
    // Wayland never says that a window is hidden, and a swap that waits there may never return. It
    // does not tear, and the loop keeps to the display's rate itself.
    glfwSwapInterval(options.vsync && !isWayland());
    return window;
}

PlatformWindow::PlatformWindow(GLFWwindow* handle) : handle_(handle) {
    glfwSetWindowUserPointer(handle, this);
    glfwGetWindowSize(handle, &sizePx_.x, &sizePx_.y);
    glfwGetFramebufferSize(handle, &framebufferPx_.x, &framebufferPx_.y);
    listenToPointer(handle);
    listenToKeys(handle);
    glfwSetWindowSizeCallback(
        handle, [](GLFWwindow* it, int width, int height) { owner(it).sizePx_ = {width, height}; });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* it, int width, int height) {
        owner(it).framebufferPx_ = {width, height};
    });
    glfwSetWindowIconifyCallback(handle,
                                 [](GLFWwindow* it, int is) { owner(it).minimized_ = is != 0; });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* it) { owner(it).closeAsked = true; });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* it) { owner(it).exposed = true; });
}

PlatformWindow::~PlatformWindow() {
    // This ends the window and the cursor, and on X11 hands what was copied to the clipboard
    // manager.
    glfwTerminate();
}

void PlatformWindow::wake() {
    glfwPostEmptyEvent();
}

void PlatformWindow::waitForEvents(std::optional<Nanos> limit) {
    if (!limit) {
        glfwWaitEvents();
    } else if (*limit > 0) {
        glfwWaitEventsTimeout(toSeconds(*limit));
    } else {
        glfwPollEvents();
    }
}

void PlatformWindow::present() {
    glfwSwapBuffers(handle_);
    exposed = false;
}

glm::vec2 PlatformWindow::pixelsPerUnit() const {
    return sizePx_.x > 0 && sizePx_.y > 0 ? glm::vec2(framebufferPx_) / glm::vec2(sizePx_)
                                          : glm::vec2(1);
}

float PlatformWindow::displayScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

bool PlatformWindow::maximized() const {
    return glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED);
}

void PlatformWindow::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void PlatformWindow::setLeastSize(glm::ivec2 sizePx) {
    glfwSetWindowSizeLimits(handle_, sizePx.x, sizePx.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

void PlatformWindow::setIcon(glm::ivec2 sizePx, const void* rgba) {
    const GLFWimage image{sizePx.x, sizePx.y, static_cast<unsigned char*>(const_cast<void*>(rgba))};
    glfwSetWindowIcon(handle_, 1, &image);
}

void PlatformWindow::setCursor(Cursor cursor) {
    constexpr int kShapes[] = {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR,
                               GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
    if (std::exchange(cursor_, cursor) == cursor) return;
    GLFWcursor* old = std::exchange(cursorShape_, glfwCreateStandardCursor(kShapes[int(cursor)]));
    glfwSetCursor(handle_, cursorShape_);
    if (old) glfwDestroyCursor(old);
}

const char* PlatformWindow::clipboard() const {
    return glfwGetClipboardString(handle_);
}

void PlatformWindow::setClipboard(const char* text) {
    glfwSetClipboardString(handle_, text);
}

}  // namespace zoetrope
