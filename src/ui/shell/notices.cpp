#include "ui/shell/notices.h"

#include <algorithm>

#include "editor/edits/sheet_edits.h"
#include "editor/session.h"
#include "formats/load.h"
#include "ui/gui/widgets.h"

namespace zoetrope {
namespace {

class CardStack {
public:
    CardStack(glm::vec2 min, glm::vec2 max) : min_(min), max_(max) {}

    struct Buttons {
        std::string_view answer;  // The label of one, if any,
        std::string_view cross;   // and the name of a cross after it.
    };
    enum class Clicked { Nothing, Answer, Cross };

    Clicked add(const char* kind, std::string_view text, ImU32 color, const char* icon,
                const Buttons& buttons) {
        constexpr size_t kLongest = 600;
        const std::string shown(text.substr(0, kLongest));
        needLetters(shown);
        const float answerPx = buttons.answer.empty() ? 0 : textSize(buttons.answer).x + px(22);
        const float buttonPx = answerPx + (buttons.cross.empty() ? 0 : px(26));
        const float restPx = px(50) + buttonPx;
        const float wrapPx = std::max(std::min(px(620), max_.x - min_.x - px(24)) - restPx, px(40));
        const ImVec2 words = ImGui::CalcTextSize(shown.c_str(), nullptr, false, wrapPx);
        const glm::vec2 size(words.x + restPx, std::min(words.y, px(96)) + px(20));
        max_.y -= size.y + px(8);
        const glm::vec2 at(std::floor((min_.x + max_.x - size.x) / 2), max_.y);

        ImGui::SetCursorScreenPos(im(at));
        // A card that only tells something must not stop the work under it.
        const ImGuiWindowFlags inputs =
            buttonPx > 0 ? ImGuiWindowFlags_NoScrollWithMouse : ImGuiWindowFlags_NoMouseInputs;
        ImGui::BeginChild(fmt::format("card {}", count_++).c_str(), im(size), false,
                          ImGuiWindowFlags_NoScrollbar | inputs);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        fillRect(at, at + size, theme::kRaised, px(6));
        strokeRect(at, at + size, theme::kHovered, 1, px(6));
        drawText(at + px(10), color, icon);
        list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), im(at + glm::vec2(px(36), px(10))),
                     theme::kText, shown.c_str(), nullptr, wrapPx);
        noteControl(kind, at, at + size, shown);
        Clicked clicked = Clicked::Nothing;
        ImGui::SetCursorScreenPos(im(at + glm::vec2(size.x - buttonPx - px(6), px(6))));
        if (answerPx > 0 && button(buttons.answer, {}, Emphasis::Primary, answerPx))
            clicked = Clicked::Answer;
        ImGui::SetCursorScreenPos(im(at + glm::vec2(size.x - px(30), px(6))));
        if (!buttons.cross.empty() && iconButton(icon::kClose, buttons.cross))
            clicked = Clicked::Cross;
        ImGui::Dummy({0, 0});
        ImGui::EndChild();
        return clicked;
    }

private:
    glm::vec2 min_;
    glm::vec2 max_;
    int count_ = 0;
};

// The file that a problem is about, where choosing another would mend it.
std::optional<Path> lostFile(const Scene& scene, const Problem& problem) {
    const SceneLayer* layer = scene.findLayer(problem.layerId);
    if (!layer) return {};
    const auto isBlamed = [&](const Path& file) {
        return std::ranges::count(problem.error.places, file.string(), &Error::Place::file) > 0;
    };
    if (problem.kind == Problem::Kind::Sheet) {
        const std::vector<Path>& files = layer->settings.sheet.files;
        const auto blamed = std::ranges::find_if(files, isBlamed);
        return blamed == files.end() ? files.front() : *blamed;
    }
    for (const auto& [name, value] : layer->instance.values) {
        if (problem.kind == Problem::Kind::Image && isBlamed(value.image)) return value.image;
    }
    return {};
}

void askToLocate(App& app, const Path& lost) {
    const std::vector<std::string_view> extensions = sheetExtensions();
    app.browser.ask({.title = "Locate " + lost.filename().string(),
                     .extensions = {extensions.begin(), extensions.end()},
                     .start = app.session.suggestedPath({}).parent_path(),
                     .chosen = [&app, lost](const std::vector<Path>& files) {
                         app.editor.edit("Locate image", [&](Document& document) {
                             relocate(document, lost, files.front());
                         });
                     }});
}

}  // namespace

void drawNotices(App& app, glm::vec2 min, glm::vec2 max) {
    using Clicked = CardStack::Clicked;
    CardStack cards(min, max);
    if (const auto offer = std::exchange(app.offer, {}); offer && app.tab == "Preview") {
        const Clicked clicked = cards.add("Offer", offer->text, theme::kAccent, icon::kImage,
                                          {offer->answer, "Not now"});
        if (clicked == Clicked::Answer) offer->accept();
        if (clicked == Clicked::Cross) offer->decline();
    }
    const Scene& scene = app.prepared.scene();
    const auto problem = std::ranges::find_if(scene.problems, [&](const Problem& it) {
        // The Code and Graph tabs show a material's errors where they are.
        return it.kind != Problem::Kind::Material || app.tab == "Preview" || app.tab == "Sheet";
    });
    if (problem != scene.problems.end()) {
        const std::optional<Path> lost = lostFile(scene, *problem);
        const size_t more = scene.problems.size() - 1;
        if (cards.add("Problem",
                      problem->error.message + (more ? fmt::format(" (and {} more)", more) : ""),
                      theme::kWarning, icon::kWarning, {lost ? "Locate…" : ""}) == Clicked::Answer)
            askToLocate(app, *lost);
    }

    std::vector<Message>& messages = app.editor.messages.list;
    for (auto message = messages.begin(); message != messages.end();) {
        if (!message->shownAt) message->shownAt = now();
        const Nanos timeToRead = 2 * kSecond + Nanos(message->text.size()) * 50 * kMillisecond;
        const Nanos left = *message->shownAt + timeToRead - now();
        bool gone = left <= 0;
        if (message->isError) {
            gone = cards.add("Error", message->text, theme::kError, icon::kError,
                             {.cross = "Dismiss"}) == Clicked::Cross;
        } else if (!gone) {
            cards.add("Notice", message->text, theme::kAccent, icon::kInfo, {});
            wakeAfter(left + 5 * kMillisecond);
        }
        message = gone ? messages.erase(message) : message + 1;
    }
}

}  // namespace zoetrope
