// The file through which tests see the window: its controls, and how far it is with their input.
#pragma once

#include <glm/vec4.hpp>

#include <map>
#include <string>

#include "platform/files.h"

namespace zoetrope {

// What will next change the window, input and playback apart. The first that applies.
enum class Awaited { Work, Job, Frame, Timer, Nothing };

class ControlsFile {
public:
    struct Control {
        glm::vec4 corners{0};
        std::string value;
        bool visible = false;
        bool operator==(const Control&) const = default;
    };

    explicit ControlsFile(Path path) : path_(std::move(path)) {}

    void beginFrame() { controls_.clear(); }
    void note(const std::string& name, Control control) { controls_[name] = std::move(control); }
    // A test sends a ping after its input. It has a frame of its own, so the answer shows the
    // effect.
    void notePing() { ++pings_; }
    // Adds "Window/Pings", "Window/Awaits" and "Window/Heap", the bytes in use at the last answer.
    void write(Awaited awaited);

private:
    Path path_;
    std::map<std::string, Control> controls_;
    std::map<std::string, Control> written_;
    int pings_ = 0;
    int pingsAnswered_ = 0;
    size_t heapBytes_ = 0;
};

}  // namespace zoetrope
