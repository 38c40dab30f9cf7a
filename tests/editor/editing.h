// An editor with a session, and small sheets to open in it.
#pragma once

#include "editor/session.h"
#include "encoders/png.h"
#include "support/scratch.h"

namespace zoetrope {

// One flat colour.
inline std::string pngOf(glm::ivec2 sizePx, Rgba color = {200, 40, 40, 255}) {
    Image image(sizePx);
    for (Rgba& pixel : image.pixels()) pixel = color;
    return encodePng(image);
}

struct Desk {
    explicit Desk(const Scratch& scratch) : session(editor, scratch.folder() / "state") {}

    void settle() {
        do {
            editor.jobs.wait();
            editor.update();
        } while (!editor.jobs.running().empty());
    }
    void open(const Path& file) {
        session.open({file});
        settle();
    }
    // One whole gesture.
    void edit(const std::function<void(Layer&)>& change, const char* label = "Edit") {
        editor.editLayer(label, change);
        editor.endGesture();
        settle();
    }
    // Lets the session's wait before it keeps a copy pass.
    void rest() {
        session.update(0);
        session.update(2 * kSecond);
    }
    [[nodiscard]] const Layer& layer() const { return editor.layer()->settings; }
    [[nodiscard]] std::string lastMessage() const {
        return editor.messages.list.empty() ? "" : editor.messages.list.back().text;
    }

    Editor editor;
    Session session;
};

}  // namespace zoetrope
