// Undo and redo, as snapshots of the document.
#pragma once

#include <deque>

#include "model/document.h"

namespace zoetrope {

class History {
public:
    explicit History(Document start = {}) : current_(std::move(start)) {}

    [[nodiscard]] const Document& current() const { return current_; }
    // Edits up to the next endGesture() are one step, so a drag undoes at once. An edit that
    // changes nothing is no step; the result says whether this one did.
    bool edit(Document next, std::string label);
    void endGesture();

    // Empty where there is nothing to undo or redo.
    [[nodiscard]] std::string undoLabel() const { return past_.empty() ? "" : past_.back().label; }
    [[nodiscard]] std::string redoLabel() const {
        return future_.empty() ? "" : future_.back().label;
    }
    bool undo();
    bool redo();

private:
    struct Step {
        Document document;
        std::string label;
    };
    bool move(std::deque<Step>& from, std::deque<Step>& to);

    Document current_;
    std::deque<Step> past_;
    std::deque<Step> future_;
    bool inGesture_ = false;
};

}  // namespace zoetrope
