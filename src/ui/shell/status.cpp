#include "ui/shell/status.h"

#include <algorithm>

#include "ui/gui/widgets.h"

namespace zoetrope {

void drawStatus(App& app, float zoom) {
    std::string facts;
    if (const SceneLayer* layer = app.editor.layer(); layer && layer->sheet) {
        const Sheet& sheet = *layer->sheet;
        const glm::ivec2 pagePx = sheet.pages.front()->sizePx();
        facts = sheet.pages.size() > 1 ? fmt::format("{} pages", sheet.pages.size())
                                       : fmt::format("{} × {} px", pagePx.x, pagePx.y);
        const Clip* filled = sheet.grid ? sheet.findClip("all") : nullptr;
        const size_t count = filled ? filled->frames.size() : sheet.frames.size();
        const glm::ivec2 framePx = sheet.frames.front().sizePx;
        const bool areAlike =
            sheet.grid ||
            std::ranges::count(sheet.frames, framePx, &Frame::sizePx) == std::ssize(sheet.frames);
        facts +=
            fmt::format("   ·   {} of {}   ·   ", counted(count, "frame"),
                        areAlike ? fmt::format("{} × {}", framePx.x, framePx.y) : "several sizes");
    }
    facts += fmt::format("{:.{}f}%", 100 * zoom, zoom < 0.1f ? 1 : 0);
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", facts.c_str());
    noteControl("Status", facts);

    for (const auto& [label, progress] : app.editor.jobs.running()) {
        if (label.empty()) continue;
        ImGui::SameLine(0, px(24));
        needLetters(label);
        ImGui::TextUnformatted((label + "…").c_str());
        noteControl("Job", label);
        wakeAfter(100 * kMillisecond);
        if (progress->fraction < 0) continue;
        ImGui::SameLine();
        ImGui::Dummy({px(120), ImGui::GetFrameHeight()});
        const glm::vec2 min = itemMin() + glm::vec2(0, px(10));
        for (const auto& [part, color] :
             {std::pair(1.0f, theme::kControl),
              {std::min(progress->fraction.load(), 1.0f), theme::kAccent}}) {
            fillRect(min, min + glm::vec2(px(120) * part, px(4)), color, px(2));
        }
        ImGui::SameLine();
        ImGui::PushID(progress.get());
        if (iconButton(icon::kClose, "Stop")) progress->cancelled = true;
        ImGui::PopID();
    }
}

}  // namespace zoetrope
