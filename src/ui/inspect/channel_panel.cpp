// Shows one channel of the material in place of the picture, or how often each pixel is drawn.
#include <glm/common.hpp>

#include "ui/gui/handles.h"
#include "ui/inspect/menu_button.h"

namespace zoetrope {
namespace {

constexpr std::array kTitles{"Picture",  "UV",       "Colour", "Alpha",  "Normal",  "Gloss",
                             "Specular", "Emission", "Light",  "Motion", "Overdraw"};
static_assert(kTitles.size() == namesOf(Channel()).size());

// What finish/channel.glsl adds each time that a pixel is drawn.
constexpr glm::vec4 kHeatPerDraw(0.25f, 0.1f, 0.04f, 1);

void drawOverdrawLegend(const PreviewSurface& surface) {
    constexpr std::array kCounts{1, 2, 3, 4, 6, 10, 16, 25};
    constexpr std::string_view kTitle = "Times drawn";
    const glm::vec2 swatch(px(30), px(20));
    const glm::vec2 padding(px(10), px(6));
    const float titlePx = textSize(kTitle).x + px(10);
    const glm::vec2 size(titlePx + swatch.x * kCounts.size(), swatch.y);
    glm::vec2 at = glm::round(
        glm::vec2((surface.min.x + surface.max.x - size.x) / 2, surface.max.y - size.y - px(16)));
    drawCard(at - padding, at + size + padding);
    drawText(at + glm::vec2(0, px(2)), theme::kLabel, kTitle);
    at.x += titlePx;
    for (const int count : kCounts) {
        const Rgba heat = toRgba(kHeatPerDraw * float(count));
        const std::string text = fmt::format("{}{}", count, count == kCounts.back() ? "+" : "");
        ImGui::GetWindowDrawList()->AddRectFilled(im(at), im(at + swatch),
                                                  IM_COL32(heat.r, heat.g, heat.b, 255));
        drawText(glm::round(at + (swatch - textSize(text)) / 2.0f),
                 count < 4 ? theme::kText : theme::kLine, text);
        at.x += swatch.x;
    }
}

class ChannelPanel : public Panel {
public:
    void addActions(App& app, std::vector<Action>& actions) override {
        for (size_t i = 0; i < kTitles.size(); ++i) {
            actions.push_back({.menu = Menu::View,
                               .group = 2,
                               .submenu = "Channel",
                               .label = kTitles[i],
                               .checked = app.inspection.channel == Channel(i),
                               .run = [&app, i] { app.inspection.channel = Channel(i); }});
        }
    }

    void drawToolbar(App& app) override {
        std::vector<Action> actions;
        addActions(app, actions);
        menuButton(app, icon::kLayers, "Channel", app.inspection.channel != Channel::Picture,
                   actions);
    }

    void drawOverlay(App& app, PreviewSurface& surface) override {
        const Channel channel = app.inspection.channel;
        if (channel == Channel::Overdraw) {
            drawOverdrawLegend(surface);
        } else if (channel != Channel::Picture) {
            drawHint(surface, fmt::format("{} channel", kTitles[size_t(channel)]));
        }
    }
};

}  // namespace

std::unique_ptr<Panel> makeChannelPanel() {
    return std::make_unique<ChannelPanel>();
}

}  // namespace zoetrope
