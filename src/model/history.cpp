#include "model/history.h"

namespace zoetrope {

constexpr size_t kMaxSteps = 500;

bool History::edit(Document next, std::string label) {
    if (next == current_) return false;
    if (!inGesture_) {
        past_.push_back({std::move(current_), std::move(label)});
        if (past_.size() > kMaxSteps) past_.pop_front();
    }
    current_ = std::move(next);
    future_.clear();
    inGesture_ = true;
    return true;
}

void History::endGesture() {
    // A drag that ends where it began leaves nothing to undo.
    if (inGesture_ && past_.back().document == current_) past_.pop_back();
    inGesture_ = false;
}

bool History::undo() {
    return move(past_, future_);
}

bool History::redo() {
    return move(future_, past_);
}

bool History::move(std::deque<Step>& from, std::deque<Step>& to) {
    endGesture();
    if (from.empty()) return false;
    std::swap(current_, from.back().document);
    to.push_back(std::move(from.back()));
    from.pop_back();
    return true;
}

}  // namespace zoetrope
