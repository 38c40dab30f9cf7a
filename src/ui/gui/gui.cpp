#include "ui/gui/gui.h"

#include <imgui_impl_opengl3.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "ui/gui/gui_state.h"
#include "ui/gui/input.h"
#include "ui/gui/platform_window.h"

namespace zoetrope {
namespace {

Cursor wantedCursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Cursor::Text;
        case ImGuiMouseCursor_Hand:
        case ImGuiMouseCursor_ResizeAll: return Cursor::Hand;
        case ImGuiMouseCursor_ResizeEW: return Cursor::ResizeAcross;
        case ImGuiMouseCursor_ResizeNS: return Cursor::ResizeDown;
        default: return Cursor::Arrow;
    }
}

}  // namespace

float uiScale() {
    return guiState().scale;
}

float px(float points) {
    return std::round(points * uiScale());
}

void pushFont(Font font, float heightPx) {
    Gui::State& state = guiState();
    if (heightPx <= 0) heightPx = state.fonts->usualHeightPx(font);
    state.fontStack.push(state.fonts->find(font, heightPx), heightPx);
}

void popFont() {
    guiState().fontStack.pop();
}

void needLetters(std::string_view text) {
    guiState().fonts->ask(ImGui::GetFont(), text);
}

bool pressedAnywhere(std::string_view chord) {
    auto& struck = guiState().chord;
    if (!struck || struck->name != chord) return false;
    struck.reset();
    return true;
}

bool pressed(std::string_view chord, bool repeats) {
    const Gui::State& state = guiState();
    return !state.typing && state.chord && (repeats || !state.chord->repeat) &&
           pressedAnywhere(chord);
}

bool dialogIsOpen() {
    return !guiState().dialogs.empty();
}

void wakeAfter(Nanos delay) {
    Gui::State& state = guiState();
    const Nanos due = state.frameTime + delay;
    state.wakeTime = std::min(due, state.wakeTime.value_or(due));
}

void noteControl(std::string_view name, std::string_view value) {
    noteControl(name, vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax()), value);
}

void noteControl(std::string_view name, glm::vec2 min, glm::vec2 max, std::string_view value) {
    Gui::State& state = guiState();
    if (!state.controlsFile) return;
    const ImVec2 centre = im((min + max) / 2.0f);
    state.controlsFile->note(
        state.controlScope + std::string(name),
        {{min, max}, std::string(value), ImGui::IsRectVisible(centre, centre)});
}

void setControlScope(std::string_view scope) {
    guiState().controlScope = scope.empty() ? "" : std::string(scope) + "/";
}

void fillRect(glm::vec2 min, glm::vec2 max, ImU32 color, float roundingPx) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(min), im(max), color, roundingPx);
}

void drawImage(unsigned texture, glm::vec2 min, glm::vec2 max, const ImageOptions& options) {
    if (options.version) guiState().presenter.noteVersion(texture, *options.version);
    compat::addImage(*ImGui::GetWindowDrawList(), texture, im(min), im(max), im(options.uvMin),
                     im(options.uvMax), options.tint);
}

void drawChecker(glm::vec2 min, glm::vec2 max) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool isLarge = max.x - min.x > px(160) || max.y - min.y > px(160);
    const float sidePx = px(6);
    const glm::vec2 from = glm::max(min, vec(list.GetClipRectMin()));
    const glm::vec2 to = glm::min(max, vec(list.GetClipRectMax()));
    if (from.x >= to.x || from.y >= to.y) return;
    if (isLarge) return guiState().presenter.addChecker(from, to, int(px(12)));
    list.AddRectFilled(im(from), im(to), theme::kChecker[1]);
    const glm::ivec2 count = glm::ceil((to - from) / sidePx);
    for (int y = 0; y < count.y; ++y) {
        for (int x = y % 2; x < count.x; x += 2) {
            const glm::vec2 corner = from + glm::vec2(x, y) * sidePx;
            list.AddRectFilled(im(corner), im(glm::min(corner + sidePx, to)), theme::kChecker[0]);
        }
    }
}

void drawWithGl(glm::vec2 min, glm::vec2 max, std::uint64_t version, std::function<void()> draw) {
    guiState().presenter.addCallback(min, max, version, std::move(draw));
}

Gui::Gui(PlatformWindow& window, std::unique_ptr<Fonts> fonts)
    : state_(new State{.window = window, .fonts = std::move(fonts), .frameTime = now()}) {
    ImGui::CreateContext(&state_->fonts->atlas());
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = state_.get();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // It would keep the window awake.
    io.ConfigDragClickToInputText = true;
    compat::connect(window);
    ImGui_ImplOpenGL3_Init("#version 330");
    ImGui_ImplOpenGL3_NewFrame();
    if (const char* path = std::getenv("ZOETROPE_CONTROLS")) state_->controlsFile.emplace(path);
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::beginFrame(float scale) {
    State& state = *state_;
    if (std::exchange(state.scale, scale) != scale) theme::apply(scale);
    if (state.fonts->refresh(scale)) {
        compat::uploadFonts();
        state.presenter.redrawAll();
    }
    ImGuiIO& io = ImGui::GetIO();
    const Nanos earlier = std::exchange(state.frameTime, now());
    io.DeltaTime = std::clamp(float(toSeconds(state.frameTime - earlier)), 1e-6f, 10.0f);
    io.DisplaySize = im(state.window.framebufferPx());
    state.wakeTime.reset();
    state.unfolded = {};
    if (state.controlsFile) state.controlsFile->beginFrame();
    state.controlScope.clear();
    state.presenter.beginFrame();
    beginFrameWithInput(state);
    pushFont(Font::Text);
}

void Gui::endFrame() {
    State& state = *state_;
    std::erase_if(state.dialogs, [&](const auto& it) { return !state.dialogsAsked.contains(it); });
    state.dialogsAsked.clear();
    if (state.dialogs.empty() && !std::exchange(state.dialogShown, {}).empty())
        compat::closePopups();
    if (state.dialogs.empty() && pressed("Escape")) compat::closePopups();
    std::erase_if(state.drafts,
                  [](const auto& it) { return it.second.frame != ImGui::GetFrameCount(); });
    state.focusesNextField = false;
    if (state.fonts->incomplete()) wakeAfter();
    popFont();
    compat::skipFades();
    ImGui::Render();
}

void Gui::present() {
    state_->window.setCursor(wantedCursor());
    state_->presenter.present(*ImGui::GetDrawData(), state_->window);
}

void Gui::publishControls(bool hasWork, bool hasJobs) {
    State& state = *state_;
    if (!state.controlsFile) return;
    state.controlsFile->write(hasWork                             ? Awaited::Work
                              : hasJobs                           ? Awaited::Job
                              : state.wakeTime == state.frameTime ? Awaited::Frame
                              : state.wakeTime                    ? Awaited::Timer
                                                                  : Awaited::Nothing);
}

std::optional<Nanos> Gui::wakeTime() const {
    return state_->wakeTime;
}

std::map<std::string, bool>& Gui::folds() {
    return state_->folds;
}

}  // namespace zoetrope
