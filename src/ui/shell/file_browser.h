// The dialog that chooses files and folders.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "platform/files.h"

namespace zoetrope {

struct FileRequest {
    // Open takes one file; OpenMany takes several, or a folder. Save asks before replacing a file,
    // and adds the first of `extensions` to a name that has none of them.
    enum class Mode { Open, OpenMany, Save, Folder };
    Mode mode = Mode::Open;
    std::string title;
    std::vector<std::string> extensions;  // Lower case, with their dots; with none, any file.
    Path start;  // A file to suggest, or a folder; without a folder, the last one used.
    // Called with at least one absolute path, where it is safe to change anything.
    std::function<void(const std::vector<Path>&)> chosen;
    bool asksToReplace = true;  // Off where `chosen` leads to that question itself.
};

class FileBrowser {
public:
    FileBrowser();
    ~FileBrowser();

    // It takes the place of any dialog that is open, which comes back afterwards.
    void ask(FileRequest request);
    // Gives what to call once the frame has ended, if a choice was made.
    [[nodiscard]] std::function<void()> draw();

    Path folder;  // The last one used.

private:
    class Dialog;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace zoetrope
