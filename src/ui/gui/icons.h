// The Material Icons that are in use, as text. Only those in kAll are baked into the fonts.
#pragma once

#include <array>

namespace zoetrope::icon {

constexpr const char* kAdd = "\ue145";
constexpr const char* kBack = "\ue5cb";
constexpr const char* kChart = "\ue26b";
constexpr const char* kCheck = "\ue5ca";
constexpr const char* kClose = "\ue5cd";
constexpr const char* kContrast = "\ueb37";
constexpr const char* kCopy = "\ue14d";
constexpr const char* kCrowd = "\uf233";
constexpr const char* kCube = "\ue9fe";
constexpr const char* kDelete = "\ue872";
constexpr const char* kDocument = "\ue873";
constexpr const char* kDown = "\ue5db";
constexpr const char* kEdit = "\ue3c9";
constexpr const char* kError = "\ue000";
constexpr const char* kExpand = "\ue5cf";
constexpr const char* kExport = "\ue2c4";
constexpr const char* kFit = "\uea10";
constexpr const char* kFolder = "\ue2c7";
constexpr const char* kForward = "\ue5cc";
constexpr const char* kGradient = "\ue3e9";
constexpr const char* kGraph = "\ue97a";
constexpr const char* kHidden = "\ue8f5";
constexpr const char* kHome = "\ue88a";
constexpr const char* kImage = "\ue3f4";
constexpr const char* kInfo = "\ue88e";
constexpr const char* kLayers = "\ue53b";
constexpr const char* kLight = "\ue518";
constexpr const char* kMove = "\ue89f";
constexpr const char* kMovie = "\ue02c";
constexpr const char* kNext = "\ue044";
constexpr const char* kOnion = "\ue71c";
constexpr const char* kOutline = "\ue3c2";
constexpr const char* kPalette = "\ue40a";
constexpr const char* kPath = "\ue922";
constexpr const char* kPause = "\ue034";
constexpr const char* kPlay = "\ue037";
constexpr const char* kPrevious = "\ue045";
constexpr const char* kReset = "\uf053";
constexpr const char* kSave = "\ue161";
constexpr const char* kScatter = "\ue3a5";
constexpr const char* kSearch = "\ue8b6";
constexpr const char* kSplit = "\ue949";
constexpr const char* kUp = "\ue5d8";
constexpr const char* kVisible = "\ue8f4";
constexpr const char* kWarning = "\ue002";

inline constexpr std::array kAll{
    kAdd,      kBack,     kChart, kCheck,   kClose,   kContrast, kCopy,   kCrowd,   kCube,
    kDelete,   kDocument, kDown,  kEdit,    kError,   kExpand,   kExport, kFit,     kFolder,
    kForward,  kGradient, kGraph, kHidden,  kHome,    kImage,    kInfo,   kLayers,  kLight,
    kMove,     kMovie,    kNext,  kOnion,   kOutline, kPalette,  kPath,   kPause,   kPlay,
    kPrevious, kReset,    kSave,  kScatter, kSearch,  kSplit,    kUp,     kVisible, kWarning};

}  // namespace zoetrope::icon
