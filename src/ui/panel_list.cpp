// Every panel of the window.
#include "ui/pages.h"
#include "ui/panel.h"

namespace zoetrope {

using PanelFactory = std::unique_ptr<Panel>();
using DrawSections = void(App&);

// Each is defined in the file that it is named after.
PanelFactory makeAnimationDialog, makeChannelPanel, makeChecksPanel, makeClipsPanel, makeCodePanel,
    makeEditPanel, makeFilePanel, makeFrameBlendPanel, makeFramesPanel, makeGraphPanel,
    makeHelpPanel, makeLayersPanel, makeLightPanel, makeMapsOfferPanel, makeMeshPanel,
    makePathPanel, makePlacePanel, makeShaderDialog, makeSheetTabPanel, makeStatisticsPanel,
    makeStillDialog, makeTimeDialog, makeTimelinePanel;

DrawSections drawCanvasPanel, drawCrowdPanel, drawMaterialPanel, drawPlaybackPanel,
    drawRenderStatePanel, drawShapePanel, drawSheetPanel;

// A panel that keeps no state and shows only in the inspector.
template <DrawSections* draw>
std::unique_ptr<Panel> sections() {
    struct Sections : Panel {
        void drawInspector(App& app) override { draw(app); }
    };
    return std::make_unique<Sections>();
}

struct PanelRow {
    PanelFactory* make;
    // The inspector page that has its sections, and that its tab starts on if it has a tab.
    const Page* page = nullptr;
};

// Pages come in the order of their first panels.
constexpr PanelRow kPanels[] = {
    {makeHelpPanel},
    {makeTimelinePanel},
    {makeSheetTabPanel, &kAnimationPage},
    {makeChecksPanel},
    {sections<drawSheetPanel>, &kAnimationPage},
    {sections<drawPlaybackPanel>, &kAnimationPage},
    {makeClipsPanel},
    {makeFramesPanel},
    {makeFilePanel},
    {makeEditPanel},
    {makeLayersPanel},
    {makeChannelPanel},
    {makeMeshPanel},
    {makeStatisticsPanel},
    {sections<drawMaterialPanel>, &kMaterialPage},
    {makeLightPanel, &kMaterialPage},
    {makeFrameBlendPanel, &kMaterialPage},
    {sections<drawRenderStatePanel>, &kMaterialPage},
    {sections<drawShapePanel>, &kShapePage},
    {makePathPanel, &kShapePage},
    {sections<drawCrowdPanel>, &kShapePage},
    {makePlacePanel, &kLayoutPage},
    {sections<drawCanvasPanel>, &kLayoutPage},
    {makeGraphPanel, &kGraphPage},
    {makeCodePanel, &kMaterialPage},
    {makeTimeDialog},
    {makeMapsOfferPanel},
    {makeAnimationDialog},
    {makeStillDialog},
    {makeShaderDialog},
};

std::vector<std::unique_ptr<Panel>> makePanels() {
    std::vector<std::unique_ptr<Panel>> panels;
    for (const auto& [make, page] : kPanels) panels.emplace_back(make())->page = page;
    return panels;
}

}  // namespace zoetrope
