#include "ui/gui/presenter.h"

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>
#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "ui/gui/imgui_compat.h"
#include "ui/gui/platform_window.h"

namespace zoetrope {
namespace {

RectPx clipOf(const ImDrawCmd& command) {
    const glm::ivec2 min(command.ClipRect.x, command.ClipRect.y);
    return {min, glm::ivec2(command.ClipRect.z, command.ClipRect.w) - min};
}

// OpenGL counts rows from the bottom.
void place(PFNGLSCISSORPROC set, const RectPx& rect) {
    set(rect.origin.x, int(ImGui::GetIO().DisplaySize.y) - rect.end().y, rect.size.x, rect.size.y);
}

// Repeats each command for every one of `rects` that it touches, clipped to that.
void confine(ImDrawList& list, const std::vector<RectPx>& rects) {
    ImVector<ImDrawCmd> confined;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        for (const RectPx& rect : rects) {
            const RectPx part = intersect(clipOf(command), rect);
            if (part.empty()) continue;
            confined.push_back(command);
            const glm::vec4 corners(part.origin, part.end());
            confined.back().ClipRect = {corners.x, corners.y, corners.z, corners.w};
        }
    }
    list.CmdBuffer.swap(confined);
}

void clear(const std::vector<RectPx>& rects) {
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(theme::kPanel);
    glClearColor(color.x, color.y, color.z, 1);
    glEnable(GL_SCISSOR_TEST);
    for (const RectPx& rect : rects) {
        place(glScissor, rect);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace

void Presenter::beginFrame() {
    versions_.clear();
    callbacks_.clear();
    ++frame_;
}

void Presenter::addCallback(glm::vec2 min, glm::vec2 max, std::uint64_t version,
                            std::function<void()> draw) {
    const RectPx rect{min, glm::ivec2(max) - glm::ivec2(min)};
    if (rect.empty()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(rect.origin), im(rect.end()), true);
    list.AddCallback(call, &callbacks_.emplace_back(Callback{rect, version, std::move(draw)}));
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
    list.PopClipRect();
}

void Presenter::call(const ImDrawList*, const ImDrawCmd* command) {
    const auto& callback = *static_cast<const Callback*>(command->UserCallbackData);
    place(glViewport, callback.rect);
    place(glScissor, clipOf(*command));
    callback.draw();
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
}

void Presenter::hash(const ImDrawList& list, const ImDrawCmd& command) {
    const RectPx clip = clipOf(command);
    if (command.UserCallback == call) {
        const auto& callback = *static_cast<const Callback*>(command.UserCallbackData);
        damage_.add(clip.origin, clip.end(), stir(stir(callback.version, clip), callback.rect));
    }
    if (command.UserCallback) return;

    const unsigned texture = compat::textureOf(command);
    const auto known = versions_.find(texture);
    const std::uint64_t base = stir(texture == 0               ? 0
                                    : known == versions_.end() ? frame_
                                                               : known->second,
                                    texture);
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
        struct {
            ImDrawVert corners[3];
            glm::vec2 min{FLT_MAX};
            glm::vec2 max{-FLT_MAX};
        } triangle;
        for (unsigned at = command.IdxOffset + first; ImDrawVert & corner : triangle.corners) {
            corner = list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[at++]];
            triangle.min = glm::min(triangle.min, vec(corner.pos));
            triangle.max = glm::max(triangle.max, vec(corner.pos));
        }
        triangle.min = glm::max(triangle.min, glm::vec2(clip.origin));
        triangle.max = glm::min(triangle.max, glm::vec2(clip.end()));
        damage_.add(triangle.min, triangle.max, stir(base, triangle));
    }
}

void Presenter::present(ImDrawData& data, PlatformWindow& window) {
    const glm::ivec2 sizePx = vec(data.DisplaySize);
    damage_.beginFrame(sizePx);
    for (const ImDrawList* list : compat::listsOf(data)) {
        for (const ImDrawCmd& command : list->CmdBuffer) hash(*list, command);
    }
    const std::vector<RectPx> changes = damage_.changes();
    if (changes.empty() && !window.exposed) return;

    if (!picture_ || picture_->texture().sizePx() != sizePx)
        picture_.emplace(sizePx, gl::Format::Bytes);
    picture_->bind();
    clear(changes);
    for (ImDrawList* list : compat::listsOf(data)) confine(*list, changes);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    ImGui_ImplOpenGL3_RenderDrawData(&data);

    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture_->name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, sizePx.x, sizePx.y, 0, 0, sizePx.x, sizePx.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    window.present();
}

}  // namespace zoetrope
