#include "ui/shell/file_browser.h"

#include <imgui.h>

#include <algorithm>
#include <set>

#include "core/text.h"
#include "platform/system.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;
using Mode = FileRequest::Mode;

bool isFolder(const Path& path) {
    std::error_code missing;
    return fs::is_directory(path, missing);
}

std::string sizeText(const Path& file) {
    std::error_code missing;
    const auto bytes = double(fs::file_size(file, missing));
    if (missing) return {};
    return bytes < 1e6 ? fmt::format("{:.0f} kB", std::ceil(bytes / 1e3))
                       : fmt::format("{:.1f} MB", bytes / 1e6);
}

}  // namespace

class FileBrowser::Dialog {
public:
    Dialog(FileRequest asked, const Path& lastFolder) : request(std::move(asked)) {
        const Path start = isBuiltin(request.start) ? request.start.filename() : request.start;
        const bool startsInFolder = start.is_absolute() && isFolder(start);
        if (request.mode == Mode::Save && !startsInFolder) name_ = start.filename().string();
        const Path here = absolutePath(".");
        for (const Path& place : {startsInFolder ? start : start.parent_path(), lastFolder, here}) {
            if (folder.empty() && isFolder(place)) enter(place);
        }
        for (const char* name : {"", "Desktop", "Documents", "Downloads", "Pictures"}) {
            if (isFolder(homeFolder() / name))
                places_.emplace_back(*name ? name : "Home", homeFolder() / name);
        }
        places_.emplace_back("Working folder", here);
        places_.emplace_back("Computer", here.root_path());
    }

    void draw() {
        if (!beginDialog(request.title, open, 760, 520)) return;
        setControlScope("Browser");
        if (pressedAnywhere("Escape")) open = false;
        if (iconButton(icon::kUp, "Folder above", false, "Alt+Up") || pressedAnywhere("Alt+Up"))
            enter(folder.parent_path());
        ImGui::SameLine();
        drawCrumbs();
        const float heightPx = ImGui::GetContentRegionAvail().y - px(72);
        ImGui::BeginChild("places", {px(150), heightPx});
        for (const auto& [name, place] : places_) {
            if (listItem(name, false, {}, name == "Home" ? icon::kHome : icon::kFolder))
                enter(place);
        }
        ImGui::EndChild();
        ImGui::SameLine();
        drawEntries(heightPx);
        drawFooter();
        endDialog();
    }

    FileRequest request;
    Path folder;
    bool open = true;
    std::vector<Path> chosen;

private:
    struct Entry {
        std::string name;
        bool isFolder = false;
    };

    [[nodiscard]] bool takes(const Path& file) const {
        return request.extensions.empty() ||
               std::ranges::count(request.extensions, extensionOf(file)) > 0;
    }

    void enter(const Path& place) {
        folder = absolutePath(place);
        if (!folder.has_filename()) folder = folder.parent_path();
        entries_.clear();
        selected_.clear();
        if (request.mode != Mode::Save) name_.clear();
        replacing_.clear();
        std::error_code failed;
        for (fs::directory_iterator at(folder, failed), end; at != end; at.increment(failed)) {
            std::error_code broken;
            Entry entry{at->path().filename().string(), at->is_directory(broken)};
            const bool wanted =
                entry.isFolder || (request.mode != Mode::Folder && takes(at->path()));
            if (wanted && !entry.name.starts_with('.')) entries_.push_back(std::move(entry));
        }
        trouble_ = failed ? "This folder cannot be read: " + failed.message() : "";
        std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
            return a.isFolder != b.isFolder ? a.isFolder : naturalLess(a.name, b.name);
        });
        anchor_ = 0;
        focusName_ = true;
    }

    void drawCrumbs() {
        std::vector<Path> crumbs;
        float roomPx = ImGui::GetContentRegionAvail().x;
        for (Path at = folder; at.has_filename(); at = at.parent_path()) {
            roomPx -= textSize(at.filename().string()).x + px(36);
            if (roomPx < 0 && !crumbs.empty()) break;
            crumbs.insert(crumbs.begin(), at);
        }
        noteControl("Folder", folder.string());
        ImGui::PushStyleColor(ImGuiCol_Button, 0);
        for (const Path& crumb : crumbs) {
            ImGui::AlignTextToFramePadding();
            ImGui::TextDisabled("/");
            ImGui::SameLine(0, px(2));
            if (button(crumb.filename().string() + "##" + crumb.string())) enter(crumb);
            ImGui::SameLine(0, px(2));
        }
        ImGui::NewLine();
        ImGui::PopStyleColor();
    }

    void drawEntries(float heightPx) {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kPanel);
        ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(4));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGui::BeginChild(("entries of " + folder.string()).c_str(), {0, heightPx}, true);
        if (entries_.empty())
            paragraph(request.mode == Mode::Folder ? "There are no folders in here."
                                                   : "There are no files of this kind in here.");
        std::optional<int> clicked;
        ImGuiListClipper clipper;
        clipper.Begin(int(entries_.size()), ImGui::GetFrameHeight());
        bool twice = false;
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                const Entry& entry = entries_[index];
                const bool isDocument = entry.name.ends_with(".zoetrope");
                listItem(entry.name, selected_.contains(index),
                         entry.isFolder ? "" : sizeText(folder / entry.name),
                         entry.isFolder ? icon::kFolder
                         : isDocument   ? icon::kDocument
                                        : icon::kImage);
                if (!ImGui::IsItemClicked()) continue;
                clicked = index;
                twice = ImGui::IsMouseDoubleClicked(0);
            }
        }
        ImGui::EndChild();
        ImGui::PopStyleVar(2);
        ImGui::PopStyleColor();
        if (clicked) click(*clicked, twice);
    }

    void click(int index, bool twice) {
        const Entry entry = entries_[index];
        if (twice && entry.isFolder) return enter(folder / entry.name);
        const ImGuiIO& io = ImGui::GetIO();
        const bool several = request.mode == Mode::OpenMany;
        if (!several || !io.KeyCtrl) selected_.clear();
        if (!several || !io.KeyShift) anchor_ = index;
        if (selected_.erase(index) == 0) {
            for (int at = std::min(anchor_, index); at <= std::max(anchor_, index); ++at)
                selected_.insert(at);
        }
        if (!entry.isFolder || request.mode != Mode::Save)
            name_ = selected_.size() == 1 ? entries_[*selected_.begin()].name : "";
        replacing_.clear();
        if (twice) accept();
    }

    void drawFooter() {
        ImGui::Spacing();
        const bool saves = request.mode == Mode::Save;
        if (focusName_ && !ImGui::IsAnyMouseDown()) {
            ImGui::SetKeyboardFocusHere();
            focusName_ = false;
            wakeAfter();
        }
        ImGui::SetNextItemWidth(-1);
        const bool entered = textField(
            "name", name_, ImGuiInputTextFlags_EnterReturnsTrue,
            saves ? "File name; folder/name makes a new folder" : "Name, or a whole path");
        noteControl("Name", name_);
        if (ImGui::IsItemEdited() && !entered) {
            selected_.clear();
            replacing_.clear();
            trouble_.clear();
        }
        const std::string question =
            replacing_.empty() ? trouble_
                               : replacing_.filename().string() + " is there already. Replace it?";
        const glm::vec2 at = vec(ImGui::GetCursorScreenPos()) + glm::vec2(0, px(9));
        drawText(at, theme::kWarning,
                 ellipsized(question, ImGui::GetContentRegionAvail().x - px(310)));
        noteControl("Question", question);

        Choices buttons{"Cancel", saves ? (replacing_.empty() ? "Save" : "Replace")
                                  : request.mode == Mode::Folder ? "Choose"
                                                                 : "Open"};
        if (request.mode == Mode::OpenMany) buttons.insert(buttons.begin(), "Play this folder");
        const int pressedButton = dialogButtons(buttons);
        const int primary = int(buttons.size()) - 1;
        if (pressedButton == primary - 1) open = false;
        if (pressedButton == primary || entered) accept();
        if (request.mode == Mode::OpenMany && pressedButton == 0)
            chosen = {isFolder(typedPath()) ? typedPath() : folder};
    }

    [[nodiscard]] Path typedPath() const {
        if (name_.empty()) return folder;
        if (name_ == "~" || name_.starts_with("~/")) return homeFolder().string() + name_.substr(1);
        return absolutePath(name_, folder);
    }

    void accept() {
        focusName_ = true;
        if (selected_.size() > 1) {
            for (const int index : selected_) chosen.push_back(folder / entries_[index].name);
            return;
        }
        Path path = typedPath();
        if (request.mode == Mode::Folder ? !fileExists(path)
                                         : request.mode != Mode::Save && fileExists(path)) {
            chosen = {path};
        } else if (isFolder(path)) {
            name_.clear();
            enter(path);
        } else if (request.mode == Mode::Save) {
            if (!takes(path)) path += request.extensions.front();
            const bool asks = request.asksToReplace && fileExists(path);
            if (!asks || std::exchange(replacing_, path) == path) chosen = {path};
        } else {
            trouble_ = request.mode == Mode::Folder ? "That is a file, not a folder."
                                                    : "There is no " + path.string();
        }
    }

    std::vector<std::pair<std::string, Path>> places_;
    std::vector<Entry> entries_;
    std::set<int> selected_;
    int anchor_ = 0;
    std::string name_;
    std::string trouble_;
    Path replacing_;
    bool focusName_ = true;
};

FileBrowser::FileBrowser() = default;
FileBrowser::~FileBrowser() = default;

void FileBrowser::ask(FileRequest request) {
    dialog_ = std::make_unique<Dialog>(std::move(request), folder);
}

std::function<void()> FileBrowser::draw() {
    if (!dialog_) return {};
    dialog_->draw();
    if (dialog_->open && dialog_->chosen.empty()) return {};
    const std::unique_ptr<Dialog> ended = std::move(dialog_);
    if (ended->chosen.empty()) return {};
    folder = ended->chosen.front().parent_path();
    return [call = ended->request.chosen, files = ended->chosen] { call(files); };
}

}  // namespace zoetrope
