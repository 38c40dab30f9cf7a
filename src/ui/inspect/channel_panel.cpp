// Shows one channel of the material in place of the picture, or how often each pixel is drawn.
#include <glm/common.hpp>

#include "ui/gui/handles.h"
#include "ui/shell/menus.h"

namespace zoetrope {
namespace {

constexpr std::array kTitles{"Picture",  "UV",       "Colour", "Alpha",  "Normal",  "Gloss",
                             "Specular", "Emission", "Light",  "Motion", "Overdraw"};
static_assert(kTitles.size() == namesOf(Channel()).size());

// What finish/channel.glsl adds each time that a pixel is drawn.
constexpr glm::vec4 kHeatPerDraw(0.25f, 0.1f, 0.04f, 1);

// A plate in the view's top-right corner. Gives where its contents start.
glm::vec2 drawCornerCard(const PreviewSurface& surface, std::string_view title, glm::vec2 size) {
    const glm::vec2 padding(px(10), px(7));
    size = glm::max(size, textSize(title));
    const glm::vec2 at(surface.max.x - size.x - px(18), surface.min.y + px(15));
    drawCard(at - padding, at + size + padding);
    drawText(at, theme::kLabel, title);
    return at + glm::vec2(0, px(22));
}

void drawOverdrawLegend(const PreviewSurface& surface) {
    constexpr std::array kCounts{1, 2, 3, 4, 6, 10, 25};
    const glm::vec2 swatch(px(30), px(20));
    glm::vec2 at =
        drawCornerCard(surface, "Times that a pixel is drawn", {swatch.x * kCounts.size(), px(44)});
    for (const int count : kCounts) {
        const Rgba heat = toRgba(kHeatPerDraw * float(count));
        const std::string text = fmt::format("{}{}", count, count == kCounts.back() ? "+" : "");
        fillRect(at, at + swatch, IM_COL32(heat.r, heat.g, heat.b, 255));
        drawText(glm::round(at + (swatch - textSize(text)) / 2.0f),
                 count < 4 ? theme::kText : theme::kLine, text);
        at.x += swatch.x;
    }
}

class ChannelPanel : public Panel {
public:
    void addActions(App& app) override {
        const MenuGroup channels = app.menu(Menu::View, 2, "Channel");
        for (size_t i = 0; i < kTitles.size(); ++i) {
            const auto choose = [&app, i] { app.inspection.channel = Channel(i); };
            channels.add(kTitles[i], "", choose).checked = app.inspection.channel == Channel(i);
        }
    }

    void drawToolbar(App& app) override {
        submenuButton(app, icon::kLayers, "Channel", app.inspection.channel != Channel::Picture);
    }

    void drawOverlay(App& app, PreviewSurface& surface) override {
        const Channel channel = app.inspection.channel;
        if (channel == Channel::Overdraw) {
            drawOverdrawLegend(surface);
        } else if (channel != Channel::Picture) {
            drawCornerCard(surface, fmt::format("{} channel", kTitles[size_t(channel)]), {});
        }
    }
};

}  // namespace

std::unique_ptr<Panel> makeChannelPanel() {
    return std::make_unique<ChannelPanel>();
}

}  // namespace zoetrope
