#include "ui/gui/imgui_compat.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cstdint>

#include "ui/gui/platform_window.h"

// Each difference, by the release that brought it.
#define HAS_INPUT_QUEUE (IMGUI_VERSION_NUM >= 18700)
#define HAS_MODIFIER_FLAGS (IMGUI_VERSION_NUM >= 18900)
#define HAS_NEXT_ITEM_OVERLAP (IMGUI_VERSION_NUM >= 18970)
#define HAS_VECTOR_OF_LISTS (IMGUI_VERSION_NUM >= 18980)
#define HAS_PLATFORM_CLIPBOARD (IMGUI_VERSION_NUM >= 19110)
#define HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)
#define HAS_THICKNESS_FIRST (IMGUI_VERSION_NUM >= 19280)

static_assert(IMGUI_VERSION_NUM >= 18600, "Dear ImGui 1.86 or later is needed");

namespace zoetrope {
namespace {

// Those that text fields use. Everything else goes through pressed().
constexpr std::pair<std::string_view, ImGuiKey> kKeys[] = {{"Tab", ImGuiKey_Tab},
                                                           {"Left", ImGuiKey_LeftArrow},
                                                           {"Right", ImGuiKey_RightArrow},
                                                           {"Up", ImGuiKey_UpArrow},
                                                           {"Down", ImGuiKey_DownArrow},
                                                           {"PageUp", ImGuiKey_PageUp},
                                                           {"PageDown", ImGuiKey_PageDown},
                                                           {"Home", ImGuiKey_Home},
                                                           {"End", ImGuiKey_End},
                                                           {"Insert", ImGuiKey_Insert},
                                                           {"Delete", ImGuiKey_Delete},
                                                           {"Backspace", ImGuiKey_Backspace},
                                                           {"Space", ImGuiKey_Space},
                                                           {"Enter", ImGuiKey_Enter},
                                                           {"Escape", ImGuiKey_Escape},
                                                           {"A", ImGuiKey_A},
                                                           {"C", ImGuiKey_C},
                                                           {"V", ImGuiKey_V},
                                                           {"X", ImGuiKey_X},
                                                           {"Y", ImGuiKey_Y},
                                                           {"Z", ImGuiKey_Z}};

constexpr ImGuiButtonFlags kAnyButton = ImGuiButtonFlags_MouseButtonLeft |
                                        ImGuiButtonFlags_MouseButtonRight |
                                        ImGuiButtonFlags_MouseButtonMiddle;

// Where ImGui has no queue of events, these set its state.
#if HAS_INPUT_QUEUE
void setPointer(ImGuiIO& io, glm::vec2 at) {
    io.AddMousePosEvent(at.x, at.y);
}
void setButton(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
void turnWheel(ImGuiIO& io, glm::vec2 amount) {
    io.AddMouseWheelEvent(amount.x, amount.y);
}
void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
void setModifiers(ImGuiIO& io, const InputEvent& event) {
#if HAS_MODIFIER_FLAGS
    io.AddKeyEvent(ImGuiMod_Ctrl, event.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, event.shift);
    io.AddKeyEvent(ImGuiMod_Alt, event.alt);
#else
    io.AddKeyEvent(ImGuiKey_ModCtrl, event.ctrl);
    io.AddKeyEvent(ImGuiKey_ModShift, event.shift);
    io.AddKeyEvent(ImGuiKey_ModAlt, event.alt);
#endif
}
#else
void setPointer(ImGuiIO& io, glm::vec2 at) {
    io.MousePos = im(at);
}
void setButton(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}
void turnWheel(ImGuiIO& io, glm::vec2 amount) {
    io.MouseWheelH += amount.x;
    io.MouseWheel += amount.y;
}
void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
void setModifiers(ImGuiIO& io, const InputEvent& event) {
    io.KeyCtrl = event.ctrl;
    io.KeyShift = event.shift;
    io.KeyAlt = event.alt;
}
#endif

}  // namespace

void strokeRect(glm::vec2 min, glm::vec2 max, ImU32 color, float thicknessPx, float roundingPx) {
    ImGui::GetWindowDrawList()->PathRect(im(min + thicknessPx / 2), im(max - thicknessPx / 2),
                                         roundingPx);
    strokePath(color, thicknessPx, true);
}

void extendPath(glm::vec2 point) {
    ImGui::GetWindowDrawList()->PathLineTo(im(point));
}

void strokePath(ImU32 color, float thicknessPx, bool closed) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if HAS_THICKNESS_FIRST
    list.PathStroke(color, thicknessPx, flags);
#else
    list.PathStroke(color, flags, thicknessPx);
#endif
}

bool backdropButton(const char* id, glm::vec2 sizePx) {
    const ImVec2 size(ImMax(sizePx.x, 1.0f), ImMax(sizePx.y, 1.0f));
#if HAS_NEXT_ITEM_OVERLAP
    ImGui::SetNextItemAllowOverlap();
    return ImGui::InvisibleButton(id, size, kAnyButton);
#else
    const bool clicked =
        ImGui::InvisibleButton(id, size, kAnyButton | ImGuiButtonFlags_AllowItemOverlap);
    ImGui::SetItemAllowOverlap();
    return clicked;
#endif
}

void layOutInRow() {
    ImGui::GetCurrentWindow()->DC.LayoutType = ImGuiLayoutType_Horizontal;
}

namespace compat {

void connect(PlatformWindow& window) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = false;  // Command arrives as Ctrl.
#if HAS_INPUT_QUEUE
    io.ConfigInputTrickleEventQueue = false;  // Gui does it.
#else
    for (const auto& [name, key] : kKeys) io.KeyMap[key] = key;
#endif
#if HAS_DYNAMIC_FONTS
    // The context keeps our atlas up to date, but must not delete it as its last user.
    io.Fonts->OwnerContext = ImGui::GetCurrentContext();
    ++io.Fonts->RefCount;
#endif
#if HAS_PLATFORM_CLIPBOARD
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &window;
    static constexpr auto kWindow = [] {
        return static_cast<PlatformWindow*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return kWindow()->clipboard(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        kWindow()->setClipboard(text);
    };
#else
    io.ClipboardUserData = &window;
    io.GetClipboardTextFn = [](void* it) { return static_cast<PlatformWindow*>(it)->clipboard(); };
    io.SetClipboardTextFn = [](void* it, const char* text) {
        static_cast<PlatformWindow*>(it)->setClipboard(text);
    };
#endif
}

void feed(const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.kind) {
        case InputEvent::Kind::Move: return setPointer(io, event.amount);
        case InputEvent::Kind::Leave: return setPointer(io, glm::vec2(-FLT_MAX));
        case InputEvent::Kind::Wheel: return turnWheel(io, event.amount);
        case InputEvent::Kind::Character: return io.AddInputCharacter(event.code);
        case InputEvent::Kind::Button:
            setModifiers(io, event);
            return setButton(io, event.code, event.down);
        case InputEvent::Kind::Key:
            setModifiers(io, event);
            for (const auto& [name, key] : kKeys) {
                if (name == event.key) setKey(io, key, event.down);
            }
    }
}

void closePopups() {
    if (GImGui->OpenPopupStack.Size > 0) ImGui::ClosePopupToLevel(0, true);
}

void skipFades() {
    if (ImGui::GetTopMostPopupModal()) GImGui->DimBgRatio = 1;
}

void resetField(const char* label) {
    if (GImGui->InputTextState.ID != ImGui::GetID(label)) return;
    endTyping();
    GImGui->InputTextState.ID = 0;
}

bool isTyping() {
    return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID;
}

bool isTypingNumber() {
    return ImGui::IsItemActive() && ImGui::TempInputIsActive(GImGui->ActiveId);
}

std::string_view typedText() {
    const ImVector<char>& text = GImGui->InputTextState.TextA;
    return text.empty() ? "" : text.Data;
}

void endTyping() {
    if (isTyping()) ImGui::ClearActiveID();
}

bool bakesFonts() {
    return !HAS_DYNAMIC_FONTS;
}

std::span<ImDrawList* const> listsOf(const ImDrawData& data) {
#if HAS_VECTOR_OF_LISTS
    return {data.CmdLists.Data, size_t(data.CmdLists.Size)};
#else
    return {data.CmdLists, size_t(data.CmdListsCount)};
#endif
}

#if HAS_DYNAMIC_FONTS
std::vector<ImWchar> missingLetters(ImFont*, std::string_view) {
    return {};
}

void leaveRoomForIcons(ImFontConfig& config) {
    static constexpr ImWchar kPrivateUse[] = {0xE000, 0xF8FF, 0};
    config.GlyphExcludeRanges = kPrivateUse;
}
void bake(ImFontAtlas&) {}
void uploadFonts() {}

void FontStack::push(ImFont* font, float heightPx) {
    ImGui::PushFont(font, heightPx);
}
void FontStack::pop() {
    ImGui::PopFont();
}

unsigned textureOf(const ImDrawCmd& command) {
    return command.TexRef._TexData ? 0 : unsigned(command.TexRef._TexID);
}
#else
std::vector<ImWchar> missingLetters(ImFont* font, std::string_view text) {
    std::vector<ImWchar> missing;
    while (!text.empty()) {
        unsigned letter = std::uint8_t(text.front());
        const int bytes =
            letter < 0x80 ? 1 : ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
        text.remove_prefix(bytes);
        if (letter > 0xFF && !font->FindGlyphNoFallback(ImWchar(letter)))
            missing.push_back(ImWchar(letter));
    }
    return missing;
}

void leaveRoomForIcons(ImFontConfig&) {}

void bake(ImFontAtlas& atlas) {
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, nullptr, nullptr);
}

void uploadFonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void FontStack::push(ImFont* font, float heightPx) {
    earlierScales_.emplace_back(font, std::exchange(font->Scale, heightPx / font->FontSize));
    ImGui::PushFont(font);
}

void FontStack::pop() {
    earlierScales_.back().first->Scale = earlierScales_.back().second;
    earlierScales_.pop_back();
    ImGui::PopFont();
}

unsigned textureOf(const ImDrawCmd& command) {
    if (command.TextureId == ImGui::GetIO().Fonts->TexID) return 0;
    return unsigned(std::uintptr_t(command.TextureId));  // A pointer before 1.91.4.
}
#endif

void addImage(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImVec2 uvMin,
              ImVec2 uvMax, ImU32 tint) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a texture's name is a pointer before 1.91.4.
    list.AddImage(ImTextureID(std::uintptr_t(texture)), min, max, uvMin, uvMax, tint);
}

}  // namespace compat
}  // namespace zoetrope
