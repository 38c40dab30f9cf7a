#include "ui/gui/theme.h"

#include <utility>

namespace zoetrope::theme {
namespace {

constexpr ImU32 kClear = 0;
constexpr std::pair<ImGuiCol, ImU32> kColors[] = {
    {ImGuiCol_Text, kText},
    {ImGuiCol_TextDisabled, kFaint},
    {ImGuiCol_TextSelectedBg, withAlpha(kAccent, 0.4f)},
    {ImGuiCol_WindowBg, kClear},  // The frame starts as kPanel, which saves a pass over it all.
    {ImGuiCol_ChildBg, kClear},
    {ImGuiCol_MenuBarBg, kClear},
    {ImGuiCol_PopupBg, kRaised},
    {ImGuiCol_ModalWindowDimBg, withAlpha(kLine, 0.55f)},
    {ImGuiCol_Border, kHovered},
    {ImGuiCol_Separator, kControl},
    {ImGuiCol_FrameBg, kControl},
    {ImGuiCol_FrameBgHovered, kHovered},
    {ImGuiCol_FrameBgActive, kHovered},
    {ImGuiCol_Button, kControl},
    {ImGuiCol_ButtonHovered, kHovered},
    {ImGuiCol_ButtonActive, kSelected},
    {ImGuiCol_Header, kSelected},
    {ImGuiCol_HeaderHovered, kHovered},
    {ImGuiCol_HeaderActive, kSelected},
    {ImGuiCol_CheckMark, kAccent},
    {ImGuiCol_SliderGrab, kAccent},
    {ImGuiCol_SliderGrabActive, kAccent},
    {ImGuiCol_PlotHistogram, kAccent},
    {ImGuiCol_DragDropTarget, kAccent},
    {ImGuiCol_ScrollbarBg, kClear},
    {ImGuiCol_ScrollbarGrab, kHovered},
    {ImGuiCol_ScrollbarGrabHovered, kFaint},
    {ImGuiCol_ScrollbarGrabActive, kLabel},
    {ImGuiCol_TableHeaderBg, kControl},
    {ImGuiCol_TableBorderLight, kControl},
    {ImGuiCol_TableBorderStrong, kControl}};

}  // namespace

void apply(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    for (const auto& [slot, color] : kColors)
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {4, 4};
    style.WindowRounding = 6;
    style.PopupRounding = 6;
    style.FrameRounding = 4;
    style.GrabRounding = 4;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale);
    style.SelectableTextAlign = {0, 0.5f};
    style.DisabledAlpha = 0.4f;
    ImGui::GetStyle() = style;
}

}  // namespace zoetrope::theme
