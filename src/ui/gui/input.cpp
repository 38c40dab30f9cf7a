#include "ui/gui/input.h"

#include <algorithm>

#include "ui/gui/gui_state.h"
#include "ui/gui/platform_window.h"

namespace zoetrope {
namespace {

using Kind = InputEvent::Kind;

// From a click or key to a field that takes keys: the action runs, its popup appears and asks for
// the focus, and ImGui gives it. One more is spare.
constexpr int kFramesToFocus = 4;

std::string chordOf(const InputEvent& event) {
    return fmt::format("{}{}{}{}", event.ctrl ? "Ctrl+" : "", event.alt ? "Alt+" : "",
                       event.shift ? "Shift+" : "", event.key);
}

bool isKeyPress(const InputEvent& event) {
    return event.kind == Kind::Key && event.down;
}

bool mayMoveFocus(const InputEvent& event, bool typing) {
    if (!isKeyPress(event)) return event.kind == Kind::Button;
    return !typing || event.ctrl || event.key == "Tab" || event.key == "Enter" ||
           event.key == "Escape";
}

// A click elsewhere, or a shortcut such as Ctrl+S that a field has no use for.
bool leavesDraft(const Gui::State& state, const InputEvent& event) {
    if (!state.typing || state.drafts.empty() || !event.down) return false;
    if (event.kind == Kind::Key) {
        return event.ctrl && !event.alt && event.key.size() == 1 &&
               event.key.find_first_of("ACVXYZ") == std::string::npos;
    }
    return std::ranges::none_of(state.drafts, [](const auto& it) {
        return it.second.box.contains(vec(ImGui::GetMousePos()));
    });
}

// A press or a release gets a frame to itself, so that none is lost however late a frame comes.
void takeEvents(Gui::State& state) {
    std::deque<InputEvent>& events = state.window.events;
    for (bool first = true; !events.empty(); first = false) {
        const InputEvent& event = events.front();
        const bool standsAlone = event.kind == Kind::Button || event.kind == Kind::Key;
        if (standsAlone && !first) return;
        if (isKeyPress(event)) state.chord = {chordOf(event), event.repeat};
        if (mayMoveFocus(event, state.typing)) state.framesBeforeKeys = kFramesToFocus;
        if (event.kind != Kind::Leave || !ImGui::IsAnyMouseDown()) compat::feed(event);
        events.pop_front();
        // The character that a key gives goes with it, and not to a field that the key opens.
        if (standsAlone && (events.empty() || events.front().kind != Kind::Character)) return;
    }
}

// Says whether the next event has to wait for this frame to end the typing.
bool dealEvents(Gui::State& state) {
    std::deque<InputEvent>& events = state.window.events;
    const bool keysWait = state.framesBeforeKeys > 0;
    if (keysWait) --state.framesBeforeKeys;
    if (events.empty()) return false;
    const InputEvent& next = events.front();
    // Or the first letters of a name would be taken for shortcuts.
    if (keysWait && (isKeyPress(next) || next.kind == Kind::Character)) return false;
    if (state.controlsFile && next.key == "Pause") {
        if (next.down) state.controlsFile->notePing();
        events.pop_front();
        return false;
    }
    // The field is applied first, since the event may close it or point it at something else.
    if (leavesDraft(state, next)) return true;
    takeEvents(state);
    return false;
}

}  // namespace

void beginFrameWithInput(Gui::State& state) {
    state.chord.reset();
    state.typing = compat::isTyping();
    const bool endsTyping = dealEvents(state);
    ImGui::NewFrame();
    if (endsTyping) compat::endTyping();
    state.closesDropdown =
        std::exchange(state.dropdownShows, false) && (pressed("Escape") || pressed("Enter"));
}

void closeDropdownByKey() {
    Gui::State& state = guiState();
    state.dropdownShows = true;
    if (state.closesDropdown) ImGui::CloseCurrentPopup();
}

}  // namespace zoetrope
