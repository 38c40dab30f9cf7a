// How the user has arranged the window, kept from one run to the next.
#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <map>
#include <vector>

#include "platform/files.h"

namespace zoetrope {

enum class Backdrop { Checker, Black, Grey, White };
constexpr auto namesOf(Backdrop) {
    return std::array{"checker", "black", "grey", "white"};
}

constexpr float kLeastInterfaceScale = 0.75f;
constexpr float kMostInterfaceScale = 3;

struct Preferences {
    glm::ivec2 windowPx{0};  // 0 until the window has been open once.
    bool maximized = false;
    float interfaceScale = 1;  // On top of the display's own.
    float leftPoints = 216;
    float rightPoints = 340;
    float previewShare = 0.4f;  // Of the centre, while the preview stands beside another tab.
    std::map<std::string, bool> besidePreview;  // By tab.
    std::map<std::string, bool> folds;
    Backdrop backdrop = Backdrop::Checker;
    bool outlines = false;
    int onionFrames = 1;  // Each way.
    Path folder;          // Where the file browser last was.
    bool operator==(const Preferences&) const = default;
};

// What is missing, damaged or out of range takes its default. With an empty `folder`, or one that
// cannot be written to, nothing is kept.
[[nodiscard]] Preferences loadPreferences(const Path& folder);
void savePreferences(const Preferences& preferences, const Path& folder);

// The latest first. Adding reads the list afresh, so that two windows keep each other's.
[[nodiscard]] std::vector<Path> loadRecent(const Path& folder);
std::vector<Path> addRecent(const Path& file, const Path& folder);
void clearRecent(const Path& folder);

}  // namespace zoetrope
