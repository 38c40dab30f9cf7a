// Every panel of the window.
#include "ui/pages.h"
#include "ui/panel.h"

namespace zoetrope {

using PanelFactory = std::unique_ptr<Panel>();

// Each is defined in the file that it is named after.
PanelFactory makeAnimationDialog, makeCanvasPanel, makeChannelPanel, makeChecksPanel,
    makeClipsPanel, makeCodePanel, makeCrowdPanel, makeEditPanel, makeFilePanel,
    makeFrameBlendPanel, makeFramesPanel, makeGraphPanel, makeHelpPanel, makeLayersPanel,
    makeLightPanel, makeMapsOfferPanel, makeMaterialPanel, makeMeshPanel, makePathPanel,
    makePlacePanel, makePlaybackPanel, makeRenderStatePanel, makeShaderDialog, makeShapePanel,
    makeSheetPanel, makeSheetTabPanel, makeStatisticsPanel, makeStillDialog, makeTimeDialog,
    makeTimelinePanel;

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
    {makeSheetPanel, &kAnimationPage},
    {makePlaybackPanel, &kAnimationPage},
    {makeClipsPanel},
    {makeFramesPanel},
    {makeFilePanel},
    {makeEditPanel},
    {makeLayersPanel},
    {makeChannelPanel},
    {makeMeshPanel},
    {makeStatisticsPanel},
    {makeMaterialPanel, &kMaterialPage},
    {makeLightPanel, &kMaterialPage},
    {makeFrameBlendPanel, &kMaterialPage},
    {makeRenderStatePanel, &kMaterialPage},
    {makeShapePanel, &kShapePage},
    {makePathPanel, &kShapePage},
    {makeCrowdPanel, &kShapePage},
    {makePlacePanel, &kLayoutPage},
    {makeCanvasPanel, &kLayoutPage},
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
