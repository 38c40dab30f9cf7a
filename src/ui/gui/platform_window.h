// A window with an OpenGL context, and its events. Nothing else in the window's code knows GLFW.
#pragma once

#include <glm/vec2.hpp>

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "core/time.h"
#include "platform/files.h"

struct GLFWwindow;
struct GLFWcursor;

namespace zoetrope {

struct InputEvent {
    enum class Kind { Move, Leave, Button, Wheel, Key, Character };
    Kind kind = Kind::Move;
    glm::vec2 amount{0};  // The pointer's place in framebuffer pixels, or the wheel's turn.
    int code = 0;         // The button, or the character.
    std::string key;      // "Z" as the keyboard's layout has it, "Space", "Left", "F1".
    bool down = false;
    bool repeat = false;
    bool ctrl = false;  // Or Command. These hold after a Key or Button event.
    bool shift = false;
    bool alt = false;
};

enum class Cursor { Arrow, Text, Hand, ResizeAcross, ResizeDown };

class PlatformWindow {
public:
    struct Options {
        std::string title = "zoetrope";
        glm::ivec2 sizePx{1280, 720};
        bool maximized = false;
        bool resizable = true;
        bool vsync = true;
    };
    struct Screen {
        float scale = 1;
        float pixelsPerUnit = 1;  // Of a window's size.
        glm::ivec2 roomPx{1280, 720};
        int refreshHz = 60;
    };

    // Connects to the display; open() does so too. The error says "display".
    [[nodiscard]] static Result<Screen> connect();
    // Its context is current and OpenGL is loaded. There is one at a time.
    [[nodiscard]] static Result<std::unique_ptr<PlatformWindow>> open(const Options& options);
    // Ends waitForEvents(), from any thread.
    static void wake();
    ~PlatformWindow();

    // With no limit it sleeps until something happens; with 0 it only looks.
    void waitForEvents(std::optional<Nanos> limit);
    void present();

    [[nodiscard]] glm::ivec2 framebufferPx() const { return framebufferPx_; }
    [[nodiscard]] glm::ivec2 sizePx() const { return sizePx_; }  // As in Options.
    [[nodiscard]] glm::vec2 pixelsPerUnit() const;
    [[nodiscard]] float displayScale() const;
    [[nodiscard]] bool maximized() const;
    [[nodiscard]] bool minimized() const {
        return minimized_ || framebufferPx_.x <= 0 || framebufferPx_.y <= 0;
    }
    void setTitle(const std::string& title);
    void setLeastSize(glm::ivec2 sizePx);
    void setIcon(glm::ivec2 sizePx, const void* rgba);
    void setCursor(Cursor cursor);
    [[nodiscard]] const char* clipboard() const;
    void setClipboard(const char* text);

    // What has happened. Whoever deals with it clears it.
    std::deque<InputEvent> events;
    std::vector<Path> dropped;
    bool closeAsked = false;
    bool exposed = false;  // The picture has to be presented again.

private:
    explicit PlatformWindow(GLFWwindow* handle);

    GLFWwindow* handle_;
    // Kept from events, since asking the display costs a round trip.
    glm::ivec2 sizePx_{0};
    glm::ivec2 framebufferPx_{0};
    bool minimized_ = false;
    std::string title_;
    Cursor cursor_ = Cursor::Arrow;
    GLFWcursor* cursorShape_ = nullptr;
};

}  // namespace zoetrope
