// Every panel of the window.
#include "ui/panel.h"

namespace zoetrope {

// Each is defined in the file that it is named after.
std::unique_ptr<Panel> makeFilePanel();

std::vector<std::unique_ptr<Panel>> makePanels() {
    std::vector<std::unique_ptr<Panel>> panels;
    panels.push_back(makeFilePanel());
    return panels;
}

}  // namespace zoetrope
