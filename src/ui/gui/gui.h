// Dear ImGui in a PlatformWindow, and what any code that draws with it may ask for.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/time.h"
#include "ui/gui/theme.h"

namespace zoetrope {

class Fonts;
class PlatformWindow;

enum class Font { Text, Bold, Code };

// Text and Bold hold the icons too. `heightPx` may be anything, as on a canvas that zooms: a size
// near it is baked on first use. With 0 it is the usual size.
void pushFont(Font font, float heightPx = 0);
void popFont();
// Has the current font take on the letters of a user's text, for the next frame. The widgets do it
// for themselves.
void needLetters(std::string_view text);

// Whether a chord such as "Ctrl+Shift+Z", "Delete" or "F" was pressed for this frame. The first to
// ask takes it, and panels ask before the menus do. Never while a field is being typed in.
[[nodiscard]] bool pressed(std::string_view chord, bool repeats = false);
// The same, for the few keys that work in a field too.
[[nodiscard]] bool pressedAnywhere(std::string_view chord);

[[nodiscard]] bool dialogIsOpen();

// The window sleeps until an event comes or the picture is due. This asks for a frame sooner.
void wakeAfter(Nanos delay = 0);

// Lets tests find the last item by name, and read `value`; the widgets do it for themselves. The
// name gets the enclosing section's or dialog's in front: "Sheet/Columns".
void noteControl(std::string_view name, std::string_view value = {});
void noteControl(std::string_view name, glm::vec2 min, glm::vec2 max, std::string_view value = {});
void setControlScope(std::string_view scope);

// In the current window.
void fillRect(glm::vec2 min, glm::vec2 max, ImU32 color, float roundingPx = 0);

// Shows a texture of straight alpha, which has to live until the frame is presented. Only what
// changes is redrawn, so give a `version` that changes with its contents; with none it is redrawn
// in every frame.
struct ImageOptions {
    glm::vec2 uvMin{0};
    glm::vec2 uvMax{1};
    ImU32 tint = IM_COL32_WHITE;
    std::optional<std::uint64_t> version;
};
void drawImage(unsigned texture, glm::vec2 min, glm::vec2 max, const ImageOptions& options = {});
void drawChecker(glm::vec2 min, glm::vec2 max);

// Mixes the bytes of `value`, which has no padding, into a version.
template <typename T>
[[nodiscard]] std::uint64_t hashCombine(std::uint64_t version, const T& value) {
    const std::string_view bytes(reinterpret_cast<const char*>(&value), sizeof value);
    return version * 0x9E3779B97F4A7C15 + std::hash<std::string_view>()(bytes);
}

// Calls `draw` when the frame is presented, in its place among the current window's shapes, with
// the viewport on `min` to `max`, top row first, and the scissor set. It may be called for several
// parts, or not at all while `version` stays the same.
void drawWithGl(glm::vec2 min, glm::vec2 max, std::uint64_t version, std::function<void()> draw);

class Gui {
public:
    Gui(PlatformWindow& window, std::unique_ptr<Fonts> fonts);
    ~Gui();

    // Takes as many of the window's events as one frame can tell apart.
    void beginFrame(float scale);
    void endFrame();
    // Draws the last frame, unless it looks like the one that is showing.
    void present();
    // For tests: writes the file that ZOETROPE_CONTROLS names, if it names one.
    void publishControls(bool hasWork, bool hasJobs);
    // When the last frame asked to be followed by another.
    [[nodiscard]] std::optional<Nanos> wakeTime() const;
    // Which sections are open, by name.
    [[nodiscard]] std::map<std::string, bool>& folds();

    struct State;

private:
    std::unique_ptr<State> state_;
};

}  // namespace zoetrope
