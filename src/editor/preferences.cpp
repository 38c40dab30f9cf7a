#include "editor/preferences.h"

#include "core/limits.h"
#include "core/names.h"
#include "editor/kept_json.h"
#include "platform/path_text.h"

namespace zoetrope {
namespace {

constexpr const char* kPreferencesFile = "window.json";
constexpr const char* kRecentFile = "recent.json";

template <typename Number>
void readNumber(const Json& json, Number& value, double least, double most) {
    const auto number = json.number();
    if (number && *number >= least && *number <= most) value = Number(*number);
}

std::map<std::string, bool> readSwitches(const Json& json) {
    std::map<std::string, bool> switches;
    for (const auto& [name, value] : json.members()) {
        if (const auto on = value.boolean()) switches[name] = *on;
    }
    return switches;
}

Json::Object switchesToJson(const std::map<std::string, bool>& switches) {
    return {switches.begin(), switches.end()};
}

}  // namespace

Preferences loadPreferences(const Path& folder) {
    const Json json = readKept(folder, kPreferencesFile);
    Preferences read{
        .maximized = json["maximized"].boolean().value_or(false),
        .besidePreview = readSwitches(json["beside_preview"]),
        .folds = readSwitches(json["open_sections"]),
        .backdrop = fromName<Backdrop>(json["backdrop"].text().value_or("")).value_or(Backdrop()),
        .outlines = json["outlines"].boolean().value_or(false),
        .folder = json["folder"].text().value_or("")};
    readNumber(json["width"], read.windowPx.x, 320, kMaxCanvasSidePx);
    readNumber(json["height"], read.windowPx.y, 240, kMaxCanvasSidePx);
    readNumber(json["interface_scale"], read.interfaceScale, kLeastInterfaceScale,
               kMostInterfaceScale);
    readNumber(json["left_column"], read.leftPoints, 100, 2000);
    readNumber(json["right_column"], read.rightPoints, 100, 2000);
    readNumber(json["preview_share"], read.previewShare, 0.05, 0.95);
    readNumber(json["onion_frames"], read.onionFrames, 1, 3);
    return read;
}

void savePreferences(const Preferences& preferences, const Path& folder) {
    keep(folder, kPreferencesFile,
         Json::Object{{"width", preferences.windowPx.x},
                      {"height", preferences.windowPx.y},
                      {"maximized", preferences.maximized},
                      {"interface_scale", preferences.interfaceScale},
                      {"left_column", preferences.leftPoints},
                      {"right_column", preferences.rightPoints},
                      {"preview_share", preferences.previewShare},
                      {"beside_preview", switchesToJson(preferences.besidePreview)},
                      {"open_sections", switchesToJson(preferences.folds)},
                      {"backdrop", nameOf(preferences.backdrop)},
                      {"outlines", preferences.outlines},
                      {"onion_frames", preferences.onionFrames},
                      {"folder", preferences.folder.string()}});
}

std::vector<Path> loadRecent(const Path& folder) {
    constexpr size_t kMost = 12;
    std::vector<Path> files;
    const Json json = readKept(folder, kRecentFile);
    for (const Json& item : json.items()) {
        if (item.isString() && files.size() < kMost) files.push_back(pathFromText(*item.text()));
    }
    return files;
}

std::vector<Path> addRecent(const Path& file, const Path& folder) {
    Json json = Json::Array{pathToText(file)};
    for (const Path& earlier : loadRecent(folder)) {
        if (earlier != file) json.push(pathToText(earlier));
    }
    keep(folder, kRecentFile, json);
    return loadRecent(folder);
}

void clearRecent(const Path& folder) {
    keep(folder, kRecentFile, Json::Array());
}

}  // namespace zoetrope
