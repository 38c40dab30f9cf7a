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

void place(PFNGLSCISSORPROC set, const RectPx& rect) {
    set(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
}

// Laid out as windows usually are, so that a blit between the two is a plain copy.
gl::Target makeTarget(glm::ivec2 sizePx, const void* bgra = nullptr) {
    gl::Target target(sizePx, gl::Format::BgraBytes);
    if (bgra) target.texture().write(0, {{0, 0}, sizePx}, bgra, sizePx.x);
    return target;
}

// Repeats each command for every one of `rects` that it touches, clipped to that. ImGui's backend
// puts the top row last, so the list is also turned over.
void confine(ImDrawList& list, const std::vector<RectPx>& rects, float heightPx) {
    for (ImDrawVert& vertex : list.VtxBuffer) vertex.pos.y = heightPx - vertex.pos.y;
    ImVector<ImDrawCmd> confined;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        for (const RectPx& rect : rects) {
            const RectPx part = intersect(clipOf(command), rect);
            if (part.empty()) continue;
            confined.push_back(command);
            const glm::vec4 corners(part.origin, part.end());
            confined.back().ClipRect = {corners.x, heightPx - corners.w, corners.z,
                                        heightPx - corners.y};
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

void Presenter::addChecker(glm::vec2 min, glm::vec2 max, int squarePx) {
    addCallback(min, max, squarePx, [=, this] { copyChecker(min, squarePx); });
}

void Presenter::copyChecker(glm::ivec2 originPx, int squarePx) {
    const int sidePx = 16 * squarePx;
    if (!checker_ || checker_->texture().sizePx().x != sidePx) {
        std::vector<std::uint32_t> pixels;
        for (int at = 0; at < sidePx * sidePx; ++at) {
            const ImU32 color =
                theme::kChecker[(at % sidePx / squarePx + at / sidePx / squarePx) % 2];
            pixels.push_back((color & 0xFF00FF00) | (color & 0xFF) << 16 | (color >> 16 & 0xFF));
        }
        checker_ = makeTarget(glm::ivec2(sidePx), pixels.data());
    }
    glm::ivec4 box;
    glGetIntegerv(GL_SCISSOR_BOX, &box.x);
    const RectPx clip{{box.x, box.y}, {box.z, box.w}};
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, checker_->name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture_->name());
    for (glm::ivec2 tile = originPx; tile.y < clip.end().y; tile.y += sidePx) {
        for (tile.x = originPx.x; tile.x < clip.end().x; tile.x += sidePx) {
            const RectPx to = intersect({tile, glm::ivec2(sidePx)}, clip);
            if (to.empty()) continue;
            const RectPx from{to.origin - tile, to.size};
            glBlitFramebuffer(from.origin.x, from.origin.y, from.end().x, from.end().y, to.origin.x,
                              to.origin.y, to.end().x, to.end().y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
}

void Presenter::call(const ImDrawList*, const ImDrawCmd* command) {
    const auto& callback = *static_cast<const Callback*>(command->UserCallbackData);
    place(glViewport, callback.rect);
    RectPx clip = clipOf(*command);
    clip.origin.y = int(ImGui::GetIO().DisplaySize.y) - clip.end().y;
    place(glScissor, clip);
    callback.draw();
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
}

void Presenter::hash(const ImDrawList& list, const ImDrawCmd& command) {
    const RectPx clip = clipOf(command);
    if (command.UserCallback == call) {
        const auto& callback = *static_cast<const Callback*>(command.UserCallbackData);
        damage_.add(clip.origin, clip.end(),
                    hashCombine(hashCombine(callback.version, clip), callback.rect));
    }
    if (command.UserCallback) return;

    const unsigned texture = compat::textureOf(command);
    const auto known = versions_.find(texture);
    const std::uint64_t base = hashCombine(texture == 0               ? 0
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
        damage_.add(triangle.min, triangle.max, hashCombine(base, triangle));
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

    if (!picture_ || picture_->texture().sizePx() != sizePx) picture_ = makeTarget(sizePx);
    picture_->bind();
    clear(changes);
    for (ImDrawList* list : compat::listsOf(data)) confine(*list, changes, data.DisplaySize.y);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    ImGui_ImplOpenGL3_RenderDrawData(&data);

    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture_->name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, sizePx.x, sizePx.y, 0, sizePx.y, sizePx.x, 0, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    window.present();
}

}  // namespace zoetrope
